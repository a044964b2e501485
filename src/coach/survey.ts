import type { Clue } from '../rules/clue.ts';
import { paletteOf, symbolOf, type Code, type Color } from '../rules/code.ts';
import { countEmpty, EMPTY, type Entry } from '../rules/entry.ts';
import { visitPossible } from '../rules/possible.ts';
import { censusOf } from './census/census-of.ts';
import { findBlockingClues } from './conflict.ts';
import { isEstimated } from './estimate/scope.ts';
import type { Mismatch, Objection, Position, Survey } from './types.ts';

/** Counts the codes that fit the clues, lists the lowest `limit` of them, and finds what they all share. */
export function survey(position: Position, { limit = 200 }: { limit?: number } = {}): Survey {
  if (isEstimated(position)) return censusOf(position).survey(limit);
  const { board, clues } = position;
  const codes: Code[] = [];
  // Sets of colors, as bits.
  const seenAt = new Array<number>(board.pegs).fill(0);
  let inAll = ~0;
  let remaining = 0;
  visitPossible(board, clues, (colors) => {
    let inCode = 0;
    for (let place = 0; place < colors.length; place++) {
      const bit = 1 << colors[place]!;
      seenAt[place]! |= bit;
      inCode |= bit;
    }
    inAll &= inCode;
    if (remaining++ < limit) codes.push(colors.map(symbolOf).join(''));
  });

  const colorsIn = (bits: number): Color[] => paletteOf(board).filter((color) => remaining > 0 && bits & (1 << color));
  const inAny = seenAt.reduce((all, bits) => all | bits);
  return { remaining, codes, places: seenAt.map(colorsIn), absent: colorsIn(~inAny), present: colorsIn(inAll) };
}

/** Which of the clue's counts the entry cannot meet. Null if it could meet each of them, though not both at once. */
function findMismatch(entry: Entry, { guess, black, white }: Clue): Mismatch | null {
  const pegs = [...entry].filter((symbol) => symbol !== EMPTY);
  const empty = countEmpty(entry);
  const placed = [...guess].filter((symbol, place) => entry[place] === symbol).length;
  const copies = (symbols: Iterable<string>, symbol: string): number => [...symbols].filter((s) => s === symbol).length;
  const shared = [...new Set(pegs)].reduce((sum, peg) => sum + Math.min(copies(pegs, peg), copies(guess, peg)), 0);
  if (shared > black + white) return { of: 'marks', excess: true, count: shared };
  if (placed > black) return { of: 'blacks', excess: true, count: placed };
  if (shared + empty < black + white) return { of: 'marks', excess: false, count: shared + empty };
  if (placed + empty < black) return { of: 'blacks', excess: false, count: placed + empty };
  return null;
}

/** The first place, from 1, where the entry lacks a peg that was marked black, or repeats one that was not; or 0. */
function findWrongPlace(entry: Entry, { guess, marks }: Clue): number {
  const isWrong = (peg: string, at: number): boolean => peg !== EMPTY && (peg === guess[at]) !== (marks![at] === 'B');
  return marks ? [...entry].findIndex(isWrong) + 1 : 0;
}

/** Why a row, whole or half built as in `"12__"`, cannot be the secret; or null if it can. */
export function objectTo(position: Position, entry: Entry): Objection | null {
  const rows = findBlockingClues(position, entry);
  if (!rows) return null;
  const clue = rows.length === 1 && position.clues[rows[0]! - 1]!;
  const place = clue && findWrongPlace(entry, clue);
  if (place) return { rows, place };
  const mismatch = clue && findMismatch(entry, clue);
  return mismatch ? { rows, mismatch } : { rows };
}
