// What every full-screen view has: a legend of keys, help, menus and questions.
import * as messages from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';

/** Keys, each with what it does. */
export type Legend = readonly (readonly [key: string, meaning: string])[];

export interface Help {
  readonly title: string;
  readonly rules: readonly string[];
  readonly keys: Legend;
}

/** A line of a menu. */
export interface Choice {
  /** Choices that follow one another under the same heading form a group. */
  readonly heading: string;
  readonly label: string;
  /** Stands after the label, in a column of its own. */
  readonly note?: string;
  /** Shown while the choice is highlighted. */
  readonly detail: readonly string[];
}

export function helpAndQuit(): Legend {
  return [
    ['?', messages.legendHelp()],
    ['Q', messages.legendQuit()],
  ];
}

export const tryAgain = (key = keys.enter()): Legend => [[key, messages.legendTryAgain()]];

export function backAndQuit(canGoBack: boolean): Legend {
  const back: Legend = canGoBack ? [[keys.escape(), messages.legendBack()]] : [];
  return [...back, ['Q', messages.legendQuit()]];
}

export function readerLegend(canScroll: boolean): Legend {
  const scroll: Legend = canScroll ? [[`↑↓ ${keys.pageUpAndDown()}`, messages.legendScroll()]] : [];
  return [...scroll, ...backAndQuit(true)];
}

export function helpLegend(): Legend {
  return [[keys.anyKey(), messages.legendBackToGame()]];
}

export function questionLegend(): Legend {
  return [
    ['Y', messages.yes()],
    ['N', messages.legendPlayOn()],
  ];
}

export function menuLegend(choices: number): Legend {
  return [
    [keys.arrows(), messages.legendMove()],
    [`1-${choices}`, messages.legendGoTo()],
    [keys.enter(), messages.legendPlay()],
    [keys.escape(), messages.legendBack()],
  ];
}

type Size = Readonly<Record<'columns' | 'rows', number>>;

export function describeTooSmall(size: Size, needed: Size): string {
  return messages.tooSmall({ ...size, neededColumns: needed.columns, neededRows: needed.rows, option: '--plain' });
}

export function describeSaveFolder(folder: string): string {
  return messages.saveFolder({ folder, variable: 'CODEBREAKER_HOME' });
}
