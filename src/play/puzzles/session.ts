// A puzzle that is kept in its save, with its timer, and with undo.
import { applyMove, replayMoves, startAttempt, type MoveRefusal, type PuzzleMove } from '../../puzzles/attempt.ts';
import { readPuzzleSave, toLoggedPuzzle, writePuzzleSave } from '../../records/puzzle-save.ts';
import type { PuzzleGame, PuzzleSetup } from '../../records/puzzle-save.ts';
import { freshFacts, type Origin } from '../../records/schemas.ts';
import { valueOrThrow } from '../../rules/result.ts';
import type { Platform } from '../platform.ts';
import { openSavedGame, type GameKind, type SavedGame } from '../saves/saved-game.ts';

const PUZZLE: GameKind<PuzzleGame> = {
  read: readPuzzleSave,
  write: writePuzzleSave,
  // A puzzle is thought about from the moment that it is seen, before any mark.
  isUnderWay: ({ attempt }) => attempt.solution === null,
  isOver: ({ attempt }) => attempt.solution !== null,
  toLogged: toLoggedPuzzle,
};

export function beginPuzzle(setup: PuzzleSetup, origin: Origin): PuzzleGame {
  return { setup, moves: [], attempt: startAttempt(setup), ...freshFacts(origin) };
}

export interface PuzzleSession extends SavedGame<PuzzleGame> {
  readonly move: (move: PuzzleMove) => MoveRefusal | null;
  /** Takes back the latest mark. An answer stays given. */
  readonly undo: () => void;
  readonly canUndo: () => boolean;
}

/** `fresh` is played unless the save holds a puzzle. */
export function openPuzzleSession(platform: Platform, name: string, fresh: PuzzleGame): PuzzleSession {
  const saved = openSavedGame(platform, name, PUZZLE, () => fresh);
  const { current, advance } = saved;
  const latestMark = (): number => current().moves.findLastIndex(({ type }) => type !== 'answer');
  return {
    ...saved,
    move(move) {
      const game = current();
      const attempt = applyMove(game.setup, game.attempt, move);
      if (attempt.ok) advance({ ...game, attempt: attempt.value, moves: [...game.moves, move] });
      return attempt.ok ? null : attempt.error;
    },
    undo() {
      const moves = current().moves.toSpliced(latestMark(), 1);
      advance({ ...current(), moves, attempt: valueOrThrow(replayMoves(current().setup, moves), 'Cannot undo') });
    },
    canUndo: () => current().attempt.solution === null && latestMark() >= 0,
  };
}
