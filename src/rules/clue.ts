import type { Board } from './board.ts';
import { allCodes, type Code } from './code.ts';
import { answerInstead, sameAnswer } from './marks.ts';
import type { ParseCodeRefusal } from './parse-code.ts';
import type { Answer } from './score.ts';

/** A guess with the answer that it earned. */
export interface Clue extends Answer {
  readonly guess: Code;
}

export type ClueRefusal =
  | ParseCodeRefusal
  | { readonly code: 'bad-clue'; readonly text: string }
  | { readonly code: 'bad-answer'; readonly text: string }
  | { readonly code: 'bad-easy-marks'; readonly text: string; readonly pegs: number }
  | { readonly code: 'too-many-marks'; readonly marks: number; readonly pegs: number };

/** Whether this secret would have earned the clue's answer. */
export function fits(secret: Code, clue: Clue): boolean {
  return sameAnswer(answerInstead(secret, clue), clue);
}

/** The codes that fit every clue, lowest first. */
export function possibleSecrets(board: Board, clues: readonly Clue[]): Code[] {
  return allCodes(board).filter((code) => clues.every((clue) => fits(code, clue)));
}

export function isWinning(clue: Clue): boolean {
  return clue.black === clue.guess.length;
}

export function formatClue(clue: Clue): string {
  return `${clue.guess}:${clue.marks ?? [clue.black, clue.white].join()}`;
}
