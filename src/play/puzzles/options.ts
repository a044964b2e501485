// Which puzzle the options of an address or of a command line ask for.
import { COURSE } from '../../puzzles/course.ts';
import { DEFAULT_BOARDS, GRADES, type Grade } from '../../puzzles/grade.ts';
import { checkBoardSize, checkPuzzleSize, LARGEST_TO_MAKE, type SizeRefusal } from '../../puzzles/limits.ts';
import { LEVELS, type Board, type BoardRefusal } from '../../rules/board.ts';
import type { Notation } from '../../rules/notation.ts';
import { readPosition, type CluesRefusal } from '../../rules/position.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { checkSeed, type BadSeed } from '../../rules/seed.ts';
import { toHalfWidth } from '../../rules/typed-text.ts';
import type { Platform } from '../platform.ts';
import { statusOf } from './progress.ts';
import type { PuzzleSource } from './source.ts';

export interface PuzzleOptions extends Pick<Notation, 'palette' | 'marks'> {
  readonly board?: Board;
  readonly grade?: number;
  readonly seed?: string;
  readonly daily?: boolean;
  /** A daily puzzle that was begun on that day. */
  readonly date?: string;
  readonly lesson?: number;
  readonly clues?: readonly string[];
}

export type OptionsRefusal =
  | BoardRefusal
  | CluesRefusal
  | BadSeed
  | SizeRefusal
  | { readonly code: 'bad-grade' | 'bad-puzzle-date' | 'mixed-sources' | 'no-clues' }
  | { readonly code: 'bad-count'; readonly limit: number }
  | { readonly code: 'bad-lesson'; readonly lessons: number };

const USUAL_GRADE = 2;
/** A longer line is slow to split, and is left whole, to be refused as too long. */
const MAX_LINE = 1000;

export const toGrade = (number: number): Grade | undefined => GRADES.find((grade) => grade === number);

/** One clue a line; or on one line, each beginning at a word with a colon. */
export function splitClues(text: string): string[] {
  const lines = toHalfWidth(text).split(/[\r\n]+/);
  const clues = lines.flatMap((line) =>
    line.length <= MAX_LINE && /:.*:/.test(line) ? line.split(/[\s;,|]+(?=\w+\s*:)/) : line,
  );
  return clues.map((clue) => clue.trim()).filter(Boolean);
}

export function readClues({
  board = LEVELS.beginner,
  clues,
  palette,
  marks,
}: PuzzleOptions): Result<PuzzleSource & { kind: 'clues' }, OptionsRefusal> {
  const position = readPosition({ board, clues, palette, marks });
  if (!position.ok) return position;
  const refusal = position.value.clues.length === 0 ? ({ code: 'no-clues' } as const) : checkPuzzleSize(position.value);
  return refusal ? fail(refusal) : ok({ kind: 'clues', ...position.value });
}

export function readGrade(options: PuzzleOptions): Result<PuzzleSource & { kind: 'grade' }, OptionsRefusal> {
  const grade = toGrade(options.grade ?? USUAL_GRADE);
  if (!grade) return fail({ code: 'bad-grade' });
  const { board = DEFAULT_BOARDS[grade], seed } = options;
  const refusal = (seed === undefined ? null : checkSeed(seed)) ?? checkBoardSize(board, LARGEST_TO_MAKE);
  return refusal ? fail(refusal) : ok({ kind: 'grade', grade, board, seed });
}

export function readPuzzleOptions(platform: Platform, options: PuzzleOptions): Result<PuzzleSource, OptionsRefusal> {
  const { board, grade, seed, daily, date, lesson, clues } = options;
  const isDaily = daily === true || date !== undefined;
  const asksForGrade = (grade ?? seed ?? (clues ? undefined : board)) !== undefined;
  if ([asksForGrade, isDaily, lesson !== undefined, clues].filter(Boolean).length > 1)
    return fail({ code: 'mixed-sources' });
  if (clues) return readClues(options);
  if (lesson !== undefined) {
    return COURSE[lesson - 1] ? ok({ kind: 'lesson', lesson }) : fail({ code: 'bad-lesson', lessons: COURSE.length });
  }
  if (!isDaily) return readGrade(options);
  const source = { kind: 'daily', date: date ?? platform.today() } as const;
  const isOpen = source.date === platform.today() || statusOf(platform, source) !== 'new';
  return isOpen ? ok(source) : fail({ code: 'bad-puzzle-date' });
}
