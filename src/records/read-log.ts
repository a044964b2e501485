// Reads and checks a finished game. Playing only writes them, so a game's first load does without this.
import * as v from 'valibot';
import { GAMES, MAX_STACK, variantOf } from '../games/cartridge/matrix.ts';
import { checkBoard, sameBoard } from '../rules/board.ts';
import { checkCode } from '../rules/code.ts';
import { afterMove, countObjects } from '../rules/nim.ts';
import { ok, type Result } from '../rules/result.ts';
import type { LoggedGame, NimRecord, PuzzleRecord } from './log.ts';
import { Count, damaged, isDamaged, readRecord, type RecordRefusal } from './record.ts';
import { isLegalRound } from './round-record.ts';
import { BoardFields, CalendarDate, Flag, Instant, NotationField, OriginName, SeatName } from './schemas.ts';

/** A live game can be resigned with objects left. */
function isLegalNim({ stacks, moves }: NimRecord, isLive: boolean): boolean {
  const end = moves.reduce<readonly number[]>(afterMove, stacks);
  return (
    moves.length > 0 &&
    end.every((size) => size === 0 || (isLive && size > 0)) &&
    countObjects(moves.map(({ take }) => take)) === countObjects(stacks) - countObjects(end)
  );
}

const isLegalPuzzle = ({ board, secret, guesses }: PuzzleRecord): boolean =>
  checkBoard(board).ok && [secret, ...guesses].every((code) => checkCode(code, board).ok);

function isLegal({ game, round, nim, puzzle, live, origin, date }: Omit<LoggedGame, 'id'>): boolean {
  if (puzzle) return !(game ?? round ?? nim ?? date) && origin !== 'daily' && isLegalPuzzle(puzzle);
  const variant = game === undefined ? null : variantOf(game);
  if ((origin === 'daily') !== (date !== undefined) || (origin === 'daily' && variant)) return false;
  if (variant?.kind === 'nim') return !round && nim !== undefined && isLegalNim(nim, live !== undefined);
  if (!round || nim || round.guesses.length === 0) return false;
  return isLegalRound(round) && (!variant || (sameBoard(variant.board, round.board) && !round.easy));
}

export const LoggedGameRecord = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-f]{20}$/)),
  endedAt: Instant,
  elapsed: Count,
  origin: OriginName,
  helped: Flag,
  game: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(GAMES.length))),
  winner: v.optional(SeatName),
  date: v.optional(CalendarDate),
  late: v.optional(v.literal(true)),
  deal: v.optional(Count),
  round: v.optional(
    v.object({
      board: BoardFields,
      limit: Count,
      strict: Flag,
      adversary: Flag,
      secret: v.string(),
      guesses: v.array(v.string()),
      easy: v.optional(v.boolean()),
      notation: NotationField,
    }),
  ),
  puzzle: v.optional(
    v.object({
      board: BoardFields,
      secret: v.string(),
      guesses: v.array(v.string()),
      grade: v.nullable(Count),
      wrong: Count,
      day: v.optional(CalendarDate),
      lesson: v.optional(Count),
    }),
  ),
  live: v.optional(
    v.object({
      outcome: v.picklist(['won', 'lost', 'drawn']),
      players: Count,
      rank: v.optional(Count),
      isSetter: v.optional(v.literal(true)),
    }),
  ),
  nim: v.optional(
    v.object({
      stacks: v.pipe(v.array(v.pipe(Count, v.maxValue(MAX_STACK))), v.maxLength(4)),
      moves: v.array(v.object({ by: SeatName, stack: Count, take: v.pipe(Count, v.minValue(1)) })),
    }),
  ),
});

/** Checks what the shape cannot: that the game could have been played. */
export function checkLoggedGame(game: LoggedGame): Result<LoggedGame, RecordRefusal> {
  return isLegal(game) ? ok(game) : damaged({ fault: 'badGame', id: game.id });
}

export function readLoggedGame(text: string): Result<LoggedGame, RecordRefusal> {
  const game = readRecord(text, LoggedGameRecord);
  return game.ok ? checkLoggedGame(game.value) : game;
}

/** Whether an entry of the log is damaged, so that a sound copy of the same game may replace it. */
export function isDamagedEntry(text: string): boolean {
  const read = readLoggedGame(text);
  return !read.ok && isDamaged(read.error);
}
