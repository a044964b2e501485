import * as v from 'valibot';
import { replayMoves, type Attempt, type PuzzleMove } from '../puzzles/attempt.ts';
import { GRADES, type Grade } from '../puzzles/grade.ts';
import { checkPuzzleSize } from '../puzzles/limits.ts';
import { checkBoard } from '../rules/board.ts';
import { checkCode } from '../rules/code.ts';
import type { Position } from '../rules/position.ts';
import { ok, type Result } from '../rules/result.ts';
import { withId, type LoggedGame } from './log.ts';
import { Count, damaged, readRecord, writeRecord, type RecordRefusal } from './record.ts';
import { BoardFields, CalendarDate, PLAY_FIELDS, type PlayFacts } from './schemas.ts';

export const PUZZLE_SAVE_NAME = 'puzzles';

export interface PuzzleSetup extends Position {
  /** Null for a puzzle from elsewhere that our steps cannot finish. */
  readonly grade: Grade | null;
  /** The date of a daily puzzle. */
  readonly day?: string;
  readonly lesson?: number;
  /** A lesson that is being taken again. */
  readonly wasSolved?: true;
  /** Which of a chosen seed's puzzles it is. */
  readonly number?: number;
}

export interface PuzzleGame extends PlayFacts {
  readonly setup: PuzzleSetup;
  readonly moves: readonly PuzzleMove[];
  readonly attempt: Attempt;
}

const Peg = { hole: Count, color: Count };

const FactFields = v.variant('kind', [
  v.object({ kind: v.picklist(['at-least', 'at-most']), colors: v.array(Count), count: Count }),
  v.object({ kind: v.picklist(['placed', 'not-placed']), pegs: v.array(v.object(Peg)) }),
  v.object({ kind: v.literal('same-pegs'), guess: v.pipe(v.string(), v.maxLength(10)) }),
]);

const PuzzleSave = v.object({
  setup: v.object({
    board: BoardFields,
    clues: v.array(v.object({ guess: v.string(), black: Count, white: Count })),
    grade: v.nullable(v.picklist(GRADES)),
    day: v.optional(CalendarDate),
    lesson: v.optional(Count),
    wasSolved: v.optional(v.literal(true)),
    number: v.optional(Count),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('place'), ...Peg }),
      v.object({ type: v.literal('erase'), hole: Count }),
      v.object({ type: v.literal('cross'), hole: v.optional(Count), color: Count }),
      v.object({ type: v.literal('learn'), fact: FactFields }),
      v.object({ type: v.literal('clear') }),
      v.object({ type: v.literal('answer'), code: v.string() }),
    ]),
  ),
  ...PLAY_FIELDS,
});

export function writePuzzleSave(game: PuzzleGame): string {
  return writeRecord({ ...game, attempt: undefined }, 2);
}

export function readPuzzleSave(text: string): Result<PuzzleGame, RecordRefusal> {
  const save = readRecord(text, PuzzleSave);
  if (!save.ok) return save;
  const { setup, moves, endedAt } = save.value;
  const { board, clues } = setup;
  const isOnBoard =
    checkBoard(board).ok &&
    !checkPuzzleSize(setup) &&
    clues.every(({ guess, black, white }) => checkCode(guess, board).ok && black + white <= board.pegs);
  if (!isOnBoard) return damaged({ fault: 'rowsOffBoard' });
  const attempt = replayMoves(setup, moves);
  if (!attempt.ok) return damaged({ fault: 'badMove', move: attempt.error.move, rule: attempt.error.refusal.code });
  if (endedAt !== null && attempt.value.solution === null) return damaged({ fault: 'endedEarly' });
  return ok({ ...save.value, attempt: attempt.value });
}

export function toLoggedPuzzle({ setup, attempt, endedAt, elapsed, origin, helped }: PuzzleGame): LoggedGame | null {
  if (endedAt === null || attempt.solution === null) return null;
  const { board, clues, grade, day, lesson } = setup;
  const [secret, guesses, wrong] = [attempt.solution, clues.map(({ guess }) => guess), attempt.wrong.length];
  return withId({ endedAt, elapsed, origin, helped, puzzle: { board, secret, guesses, grade, wrong, day, lesson } });
}
