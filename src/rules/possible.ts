import type { Board } from './board.ts';
import type { Clue } from './clue.ts';
import { colorsOf, symbolOf, type Code, type Color } from './code.ts';

/** Marks one guess against a code that is being built peg by peg, so that codes with the same start share the work. */
export interface RunningScore {
  black: number;
  /** Black and white marks together. */
  marks: number;
  readonly guess: readonly Color[];
  /** How often the guess has each color. */
  readonly counts: readonly number[];
}

export function runningScore(guess: Code): RunningScore {
  const colors = colorsOf(guess);
  const counts = Array.from({ length: 11 }, (_, color) => colors.filter((other) => other === color).length);
  return { black: 0, marks: 0, guess: colors, counts };
}

/**
 * Visits the codes that fit the clues, lowest first, until `visit` returns true. A start that no ending can mend is
 * skipped whole, which keeps a board of a million codes quick. `extra` is up to date at each visit.
 */
export function visitPossible(
  board: Board,
  clues: readonly Clue[],
  visit: (colors: readonly Color[]) => boolean | void,
  extra?: RunningScore,
): void {
  const scores = [...clues.map(({ guess }) => runningScore(guess)), ...(extra ? [extra] : [])];
  const used = new Array<number>(board.colors + 1).fill(0);
  const code: Color[] = [];

  function count(place: number, color: Color, change: 1 | -1): void {
    for (const score of scores) {
      if (score.guess[place] === color) score.black += change;
      if (used[color]! < score.counts[color]!) score.marks += change;
    }
  }

  function canFit(placesLeft: number): boolean {
    return clues.every(({ black, white }, index) => {
      const blacksOwed = black - scores[index]!.black;
      const marksOwed = black + white - scores[index]!.marks;
      return blacksOwed >= 0 && blacksOwed <= placesLeft && marksOwed >= 0 && marksOwed <= placesLeft;
    });
  }

  function extend(place: number): boolean {
    if (place === board.pegs) return visit(code) === true;
    for (let color = 1; color <= board.colors; color++) {
      if (!board.repeats && used[color]! > 0) continue;
      code[place] = color;
      count(place, color, 1);
      used[color]!++;
      if (canFit(board.pegs - place - 1) && extend(place + 1)) return true;
      used[color]!--;
      count(place, color, -1);
    }
    return false;
  }
  extend(0);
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
