// What the arena asks of a bot, and the ways in which one can let it down.
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';

export const MAX_BOT_GUESSES = 30;
export const MAX_BOT_SECONDS = 86_400;
export const MAX_ARENA_GAMES = 1_000_000;
export const USUAL_BOT_SECONDS = 10;
/** Each is kept with its clues, so a hopeless bot on a large board would fill the memory. */
export const MAX_UNSOLVED_GAMES = 2000;
/** The characters that a fault keeps of what the bot wrote. */
export const MAX_FAULT_TEXT = 200;

/** Gives the next guess of a game. With no clues, a new game has begun. */
export type Bot = (clues: Clue[], board: Board) => Code | Promise<Code>;

export type Fault =
  | { readonly reason: 'timeout'; readonly seconds: number }
  /** A function threw, with this message. */
  | { readonly reason: 'threw'; readonly text: string }
  /** A program ended, with an exit status or by a signal. */
  | { readonly reason: 'exited'; readonly status: number | null; readonly signal: string | null }
  /** A program wrote what was not asked for, which began so. */
  | { readonly reason: 'flood'; readonly text: string };

export class BotFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`the bot failed (${fault.reason})`);
    this.fault = fault;
  }
}
