import type { Hint } from '../../coach/types.ts';
import { MAX_CRACK_ROWS } from '../../records/crack-save.ts';
import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import { nameBoard } from '../classic.ts';
import { describeRemaining } from '../coach.ts';
import { colorNames, sentences } from '../format.ts';
import * as messages from '../messages/terminal-crack.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { helpAndQuit, type Help, type Legend } from './frame.ts';

export const titleCrack = (board: Board): string => messages.title({ board: nameBoard(board) });

export function describeOffer({ guess, remaining }: Hint, row: number): string {
  return sentences(describeRemaining(remaining), messages.offer({ row, digits: guess, colorNames: colorNames(guess) }));
}

export function describeSolved(clue: Clue, row: number): string {
  return messages.solved({ guesses: row, colorNames: colorNames(clue.guess) });
}

export const describeRemoved = (row: number): string => messages.rowRemoved({ row });
export const describeChanged = (row: number): string => messages.rowChanged({ row });
export const explainTooManyRows = (): string => messages.refuseTooManyRows({ rows: MAX_CRACK_ROWS });

export type CrackTask = 'secret' | 'edit' | 'guess' | 'black' | 'white';

const PROMPTS: Record<CrackTask, () => string> = {
  secret: messages.promptSecret,
  edit: messages.promptEdit,
  guess: messages.promptGuess,
  black: messages.promptBlack,
  white: messages.promptWhite,
};

export const promptCrack = (task: CrackTask): string => PROMPTS[task]();

export function crackLegend(task: CrackTask | null, isSolved: boolean): Legend {
  const typing: Legend = [
    ['0-9', messages.legendType()],
    [keys.enter(), messages.legendDone()],
    [keys.backspaceShort(), frame.legendErase()],
    ['←→', frame.legendMove()],
  ];
  if (task === 'secret') return [...typing, [keys.escape(), frame.legendCancel()], ...helpAndQuit()];
  if (task === 'edit')
    return [
      ...typing,
      ['↑↓', messages.legendRow()],
      [keys.deleteShort(), messages.legendRemoveRow()],
      [keys.escape(), frame.legendCancel()],
      ...helpAndQuit(),
    ];
  const now: Legend = task
    ? [...typing, ['G', messages.legendOwnGuess()]]
    : isSolved
      ? [['I', frame.legendReview()]]
      : [];
  return [
    ...now,
    ['↑↓', messages.legendEditRow()],
    ['T', messages.legendTellSecret()],
    ['N', frame.legendNewGame()],
    ['L', frame.legendLevel()],
    ...helpAndQuit(),
  ];
}

export function crackHelp(): Help {
  return {
    title: messages.helpTitle(),
    rules: [messages.ruleGoal(), messages.ruleMarks(), messages.ruleConflict()],
    keys: [
      ['0-9', messages.helpDigits()],
      [keys.enter(), messages.helpEnter()],
      [keys.backspace(), frame.legendErase()],
      ['← →', messages.helpMove()],
      ['G', messages.helpOwnGuess()],
      ['↑ ↓', messages.helpChooseRow()],
      [keys.deleteKey(), messages.helpRemoveRow()],
      [keys.escape(), messages.helpEscape()],
      ['T', messages.legendTellSecret()],
      ['I', messages.helpReview()],
      ['N, L', messages.helpNewAndLevel()],
      ['Q', messages.helpQuit()],
    ],
  };
}
