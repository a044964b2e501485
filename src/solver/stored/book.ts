// A book has the best play in each position that is slow to search, once for all its renamings.
import type { Board } from '../../rules/board.ts';
import { formatClue, type Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import { codeOfNumber, numberOfCode, type Secrets } from '../numbering.ts';
import type { StoredPlay } from './look-up.ts';
import { findRenaming, fingerprintOf } from './renaming.ts';

export interface BookEntry {
  readonly fingerprint: number;
  readonly guess: Code;
  /** The least total, and the most guesses for one secret in a strategy that has it. */
  readonly total: number;
  readonly worst: number;
  /** One way to reach the position. */
  readonly clues: readonly Clue[];
}

/** A line for each entry, as in `123456 2789 2345 6 1234:0,1 1156:0,1`. A line is read only when it is needed. */
export type Book = readonly string[];

export function writeEntry({ fingerprint, guess, total, worst, clues }: BookEntry): string {
  return [fingerprint, guess, total, worst, ...clues.map(formatClue)].join(' ');
}

export function readEntry(line: string): BookEntry {
  const [fingerprint, guess, total, worst, ...texts] = line.split(' ');
  const clues = texts.map((text) => {
    const [played, black, white] = text.split(/[:,]/);
    return { guess: played!, black: Number(black), white: Number(white) };
  });
  return { fingerprint: Number(fingerprint), guess: guess!, total: Number(total), worst: Number(worst), clues };
}

/** The book's play for these secrets, in their own pegs and colors; or null if it has none. */
export function lookUpInBook(
  book: Book,
  board: Board,
  secrets: Secrets,
  secretsFitting: (clues: readonly Clue[]) => Secrets,
): StoredPlay | null {
  if (book.length === 0) return null;
  const codes = secrets.length;
  const start = `${fingerprintOf(board, secrets)} `;
  for (const { clues, guess, total, worst } of book.filter((line) => line.startsWith(start)).map(readEntry)) {
    const rename = findRenaming(board, secretsFitting(clues), secrets);
    if (!rename) continue;
    const renamed = codeOfNumber(board, rename(numberOfCode(board, guess)));
    return { guess: renamed, codes, total, winsWithin: (rows) => (rows >= worst ? codes : null) };
  }
  return null;
}
