import { writeLoggedGame, type LoggedGame } from '../../records/log.ts';
import type { RecordRefusal } from '../../records/record.ts';
import type { PlayFacts } from '../../records/schemas.ts';
import type { Result } from '../../rules/result.ts';
import type { Platform } from '../platform.ts';
import { openSlot } from './slot.ts';
import { createStopwatch } from './stopwatch.ts';

/** What differs among Classic, the Cartridge and puzzles. */
export interface GameKind<Game> {
  readonly read: (text: string) => Result<Game, RecordRefusal>;
  readonly write: (game: Game) => string;
  /** Between the first move and the end, when the timer runs. */
  readonly isUnderWay: (game: Game) => boolean;
  readonly isOver: (game: Game) => boolean;
  /** The log's entry for a game that has an `endedAt`. */
  readonly toLogged: (game: Game) => LoggedGame | null;
}

/** What a controller can do with any of them. */
export interface Session {
  /** Milliseconds since the first guess or move, while in view. */
  readonly elapsed: () => number;
  readonly isInView: () => boolean;
  readonly setInView: (isInView: boolean) => void;
  /** Takes up what another tab or terminal has saved, and says if there was any. */
  readonly refresh: () => boolean;
  /** Call this when a hint is shown. It marks the game until its end, and allows undo. */
  readonly markHelped: () => void;
  readonly isHelped: () => boolean;
  /** The game as it was logged, once it is over. */
  readonly finished: () => LoggedGame | null;
}

export interface SavedGame<Game> {
  readonly session: Session;
  readonly current: () => Game;
  /** After a move in the same game. */
  readonly advance: (next: Game) => void;
  /** For another game, with a timer of its own. */
  readonly replace: (next: Game) => void;
}

/** Logging a game again changes nothing. A failure is reported, and play goes on. */
export function logGame(platform: Platform, game: LoggedGame | null): void {
  if (game) platform.log.add([[game.id, writeLoggedGame(game)]]).catch(() => platform.report({ code: 'cannot-save' }));
}

/** Keeps a game in its save, runs its timer, and logs it when it ends. */
export function openSavedGame<Game extends PlayFacts>(
  platform: Platform,
  name: string,
  kind: GameKind<Game>,
  fresh: () => Game,
): SavedGame<Game> {
  const slot = openSlot(platform, name, kind.read);
  const now = (): number => platform.now();
  let game = slot.load() ?? fresh();
  let stopwatch = createStopwatch(now, game.elapsed);
  let isInView = true;
  const updateTimer = (): void => stopwatch.run(isInView && kind.isUnderWay(game));

  function take(next: Game): void {
    game = next;
    stopwatch = createStopwatch(now, game.elapsed);
    updateTimer();
  }

  function advance(next: Game): void {
    const hasJustEnded = next.endedAt === null && kind.isOver(next);
    game = next;
    updateTimer();
    game = { ...game, elapsed: stopwatch.read(), savedAt: now(), endedAt: hasJustEnded ? now() : game.endedAt };
    slot.save(kind.write(game));
    if (hasJustEnded) logGame(platform, kind.toLogged(game));
  }

  updateTimer();
  // The program may have been ended between saving the last move and logging the game.
  logGame(platform, kind.toLogged(game));

  return {
    current: () => game,
    advance,
    replace(next) {
      take(next);
      advance(next);
    },
    session: {
      elapsed: () => stopwatch.read(),
      isInView: () => isInView,
      setInView(next) {
        const isLeaving = isInView && !next;
        isInView = next;
        updateTimer();
        // This save only records the time, so skip it if it would overwrite moves made elsewhere.
        if (isLeaving && kind.isUnderWay(game) && !slot.hasChanged()) advance(game);
      },
      refresh() {
        const saved = slot.hasChanged() && slot.load();
        if (saved) take(saved);
        return Boolean(saved);
      },
      markHelped() {
        if (!game.helped && !kind.isOver(game)) advance({ ...game, helped: true });
      },
      isHelped: () => game.helped,
      finished: () => kind.toLogged(game),
    },
  };
}
