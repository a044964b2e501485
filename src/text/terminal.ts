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
  /** Shown while the choice is highlighted. */
  readonly detail: readonly string[];
}

export const RESUMED = 'Your game is back, as you left it.';
export const UNUSED_KEY = 'That key does nothing here. Press ? to see the keys.';

export const HELP_AND_QUIT: Legend = [
  ['?', 'help'],
  ['Q', 'quit'],
];

export function backAndQuit(canGoBack: boolean): Legend {
  const back: Legend = canGoBack ? [['Esc', 'back']] : [];
  return [...back, ['Q', 'quit']];
}

export function readerLegend(canScroll: boolean): Legend {
  const scroll: Legend = canScroll ? [['↑↓ PgUp PgDn', 'scroll']] : [];
  return [...scroll, ...backAndQuit(true)];
}

export const HELP_LEGEND: Legend = [['Any key', 'back to the game']];

export const QUESTION_LEGEND: Legend = [
  ['Y', 'yes'],
  ['N', 'no, play on'],
];

export function menuLegend(choices: number): Legend {
  return [
    ['Arrows', 'move'],
    [`1-${choices}`, 'go to'],
    ['Enter', 'play'],
    ['Esc', 'back'],
  ];
}

type Size = Readonly<Record<'columns' | 'rows', number>>;

export function describeTooSmall(size: Size, needed: Size): string {
  const format = ({ columns, rows }: Size): string => `${columns}x${rows}`;
  return `Window too small: ${format(size)}. Enlarge it to ${format(needed)}, or press Q to quit and play with --plain.`;
}

export function describeSaveFolder(folder: string): string {
  return `Saves go to ${folder}. Set CODEBREAKER_HOME to use another folder.`;
}
