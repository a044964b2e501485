import type { Hint } from '../coach/types.ts';
import { MAX_CRACK_ROWS } from '../records/crack-save.ts';
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { nameBoard } from './classic.ts';
import { describeRemaining } from './coach.ts';
import { HELP_AND_QUIT, type Help, type Legend } from './terminal.ts';
import { colorNames, countGuesses } from './format.ts';

export const START_AGAIN = 'Clear these rows and start again?';
export const NEEDS_BLACK = 'Type the number of black marks first, even if it is 0.';
export const NO_ROW_TO_REMOVE = 'Choose a marked row with ↑↓, and Delete removes it.';
export const TOO_MANY_ROWS = `The board is full at ${MAX_CRACK_ROWS} rows. Remove one, or start again.`;
export const ALREADY_SOLVED = 'The code is found. Start again, or change a row.';
export const REVIEW_WHEN_SOLVED = 'The review is for a code that was found in 20 rows or fewer.';
export const STILL_THINKING = 'The guess is on its way. Press G to enter one of your own.';
export const FIX_BY_KEYS = '↑↓ edits a row. T tells me the secret, and I correct them.';
export const FIX_BY_WORDS = 'Type edit, the row and its marks; or secret and your code, and I correct them.';
export const CRACK_WORDS =
  'Type the marks of each guess, black then white, such as 1,2. For a guess of your own, type it with its marks, ' +
  'such as 1122:1,2. Other words: edit 2 1,0; remove 2; undo; secret 1234; new.';

export const titleCrack = (board: Board): string => `I break your code: ${nameBoard(board)}`;

export function describeOffer({ guess, remaining }: Hint, row: number): string {
  return `${describeRemaining(remaining)} Guess ${row} is ${guess}: ${colorNames(guess)}.`;
}

export function describeSolved(clue: Clue, row: number): string {
  return `Found in ${countGuesses(row)}: ${colorNames(clue.guess)}.`;
}

export const describeRemoved = (row: number): string => `Row ${row} is removed.`;
export const describeChanged = (row: number): string => `Row ${row} is changed.`;

export type CrackTask = 'secret' | 'edit' | 'guess' | 'black' | 'white';

const PROMPTS: Record<CrackTask, string> = {
  secret: 'Type your secret, then press Enter. I only use it to correct the marks.',
  edit: 'Type the right marks, or move ← to the pegs. Enter keeps the change.',
  guess: 'Type your guess, and then its black and white marks.',
  black: 'How many black marks: right color, right hole?',
  white: 'How many white marks: right color, wrong hole? Then press Enter.',
};

export const promptCrack = (task: CrackTask): string => PROMPTS[task];

export function crackLegend(task: CrackTask | null, isSolved: boolean): Legend {
  const typing: Legend = [
    ['0-9', 'type'],
    ['Enter', 'done'],
    ['Bksp', 'erase'],
    ['←→', 'move'],
  ];
  if (task === 'secret') return [...typing, ['Esc', 'cancel'], ...HELP_AND_QUIT];
  if (task === 'edit')
    return [...typing, ['↑↓', 'row'], ['Del', 'remove the row'], ['Esc', 'cancel'], ...HELP_AND_QUIT];
  const now: Legend = task ? [...typing, ['G', 'own guess']] : isSolved ? [['I', 'review']] : [];
  return [...now, ['↑↓', 'edit a row'], ['T', 'tell the secret'], ['N', 'new'], ['L', 'level'], ...HELP_AND_QUIT];
}

export const CRACK_HELP: Help = {
  title: 'I break your code: how to play',
  rules: [
    'Think of a code, or set one on a real board. I guess, and you mark each guess.',
    'B (black) counts pegs of the right color in the right hole. W (white) counts right colors in wrong holes. A peg earns one mark at most.',
    'If the marks cannot all be right, I name the rows. Change one, or tell me the secret.',
  ],
  keys: [
    ['0-9', 'black, then white marks'],
    ['Enter', 'the row is done'],
    ['Backspace', 'erase'],
    ['← →', 'move along the row'],
    ['G', 'enter a guess of your own'],
    ['↑ ↓', 'choose a row to edit'],
    ['Delete', 'remove that row'],
    ['Esc', 'drop what you have typed'],
    ['T', 'tell the secret'],
    ['I', 'review, once it is found'],
    ['N, L', 'start again; level'],
    ['Q', 'quit; every row is saved'],
  ],
};
