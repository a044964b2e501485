import type { Board } from './board.ts';
import type { Clue } from './clue.ts';
import { colorsOf, symbolOf, type Code, type Color } from './code.ts';
import { emptyEntry, type Entry } from './entry.ts';
import { markHoles } from './marks.ts';

/** The array is reused. `black` and `white` are the code's answer to the guess that was asked about, if any. */
export type Visitor = (colors: readonly Color[], black: number, white: number) => boolean | void;

/** Marks one guess against a code that is being built peg by peg, so that codes with the same start share the work. */
class RunningScore {
  /** By the number of pegs placed. */
  readonly blacks: number[];
  /** The same, for black and white marks together. */
  readonly marks: number[];
  readonly guess: readonly Color[];
  /** How often the guess has each color. */
  readonly #counts: readonly number[];

  constructor(board: Board, guess: Code) {
    const colors = (this.guess = colorsOf(guess));
    const counts = new Array<number>(board.colors + 1).fill(0);
    for (const color of colors) counts[color]!++;
    this.#counts = counts;
    this.blacks = new Array<number>(board.pegs + 1).fill(0);
    this.marks = [...this.blacks];
  }

  /** `earlier` is the number of pegs before this one that have its color. */
  put(place: number, color: Color, earlier: number): void {
    this.blacks[place + 1] = this.blacks[place]! + (this.guess[place] === color ? 1 : 0);
    this.marks[place + 1] = this.marks[place]! + (earlier < this.#counts[color]! ? 1 : 0);
  }
}

/**
 * Visits the codes that fit the clues and have the entry's pegs, lowest first, until `visit` returns true; and says
 * whether it did. If a code's first pegs already break a clue, all the codes that begin so are skipped, which keeps
 * a board of a million codes quick.
 */
export function visitPossible(
  board: Board,
  clues: readonly Clue[],
  visit: Visitor,
  { entry = emptyEntry(board.pegs), guess = '' }: { entry?: Entry; guess?: Code } = {},
): boolean {
  const fixed = colorsOf(entry);
  const asked = new RunningScore(board, guess);
  const tallies = clues.map((clue) => ({ clue, score: new RunningScore(board, clue.guess) }));
  const easyTallies = tallies.filter(({ clue }) => clue.marks !== undefined);
  const used = new Array<number>(board.colors + 1).fill(0);
  const code: Color[] = [];

  function canPut(place: number, color: Color): boolean {
    const placesLeft = board.pegs - place - 1;
    for (const { clue, score } of tallies) {
      if (clue.marks && (clue.marks[place] === 'B') !== (score.guess[place] === color)) return false;
      score.put(place, color, used[color]!);
      const blacksOwed = clue.black - score.blacks[place + 1]!;
      const marksOwed = clue.black + clue.white - score.marks[place + 1]!;
      if (blacksOwed < 0 || marksOwed < 0 || blacksOwed > placesLeft || marksOwed > placesLeft) return false;
    }
    return true;
  }

  function extend(place: number): boolean {
    if (place === board.pegs) {
      if (easyTallies.some(({ clue, score }) => markHoles(code, score.guess) !== clue.marks)) return false;
      return visit(code, asked.blacks[place]!, asked.marks[place]! - asked.blacks[place]!) === true;
    }
    const last = Math.min(fixed[place] || board.colors, board.colors);
    for (let color = fixed[place] || 1; color <= last; color++) {
      if ((used[color] && !board.repeats) || !canPut(place, color)) continue;
      code[place] = color;
      asked.put(place, color, used[color]!++);
      if (extend(place + 1)) return true;
      used[color]!--;
    }
    return false;
  }
  return extend(0);
}

/** Null if the clues conflict. */
export function lowestPossible(board: Board, clues: readonly Clue[]): Code | null {
  let lowest: Code | null = null;
  visitPossible(board, clues, (colors) => {
    lowest = colors.map(symbolOf).join('');
    return true;
  });
  return lowest;
}
