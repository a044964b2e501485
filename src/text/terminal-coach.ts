import type { NimAdvice } from '../coach/types.ts';
import type { HintStep } from '../play/hint-request.ts';
import { HELP_AND_QUIT, type Legend } from './terminal.ts';

export const RACE_NOTE = 'In a race a good guess helps the other player, so the coach names none.';
export const NO_HINT_NOW = 'There is no hint until it is your turn to guess or move.';
export const NO_GUESS_TO_TAKE = 'Tab plays what the coach suggests. Press I until it does.';
export const NOTHING_TO_SHARE = 'Only a finished game of Codebreaker can be shared.';

export const NIM_LABELS = {
  binary: 'In binary',
  stack: (stack: number, size: number): string => `Stack ${stack}:  ${size}`,
  unpaired: 'Unpaired',
  movesHeading: '    Player    Stacks   Took',
};

const BAR_WIDTH = 20;

export function titleHelped(title: string, isHelped: boolean): string {
  return isHelped ? `${title} (helped)` : title;
}

/** `progress` is from 0 to 1. Quick work never reports any, and gets no bar. */
export function describeThinking(progress: number): string {
  const done = Math.round(progress * BAR_WIDTH);
  return progress > 0 ? `Thinking... ${'█'.repeat(done)}${'░'.repeat(BAR_WIDTH - done)}` : 'Thinking...';
}

const STEP_NAMES: Record<HintStep, string> = {
  remaining: 'count the codes',
  certain: 'what is certain',
  objection: 'check my row',
  best: 'suggest a guess',
};

const UNDO_AND_CLOSE: Legend = [['U', 'undo'], ['Esc', 'close'], ...HELP_AND_QUIT];

/** Null while the hint is on its way. */
export function hintLegend(hint: { following: HintStep | null; hasGuess: boolean } | null): Legend {
  if (!hint) return [['Esc', 'cancel'], ...HELP_AND_QUIT];
  const take: Legend = hint.hasGuess ? [['Tab', 'put it in the row']] : [];
  const more: Legend = hint.following && !hint.hasGuess ? [['I', STEP_NAMES[hint.following]]] : [];
  return [...take, ['Enter', 'guess'], ...more, ...UNDO_AND_CLOSE];
}

export function tutorLegend(isWinning: boolean): Legend {
  const take: Legend = isWinning ? [['Tab', 'choose that move']] : [];
  return [...take, ['* ←→', 'pick a stack'], ['0-9', 'how many'], ['# Enter', 'take'], ...UNDO_AND_CLOSE];
}

/** The tutor's table, for reading aloud. */
export function spellNimSums({ stacks, columns, bits }: NimAdvice): string {
  const parts = (index: number): string => columns.filter((_, column) => bits[index]![column]).join(' + ') || 'empty';
  return stacks.map((_, index) => `Stack ${index + 1} is ${parts(index)}.`).join(' ');
}
