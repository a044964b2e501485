import type { LoggedGame } from '../../records/log.ts';
import { readLoggedGame } from '../../records/read-log.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { Platform, ReadFailure } from '../platform.ts';

const GAMES_PER_SLICE = 400;

export interface LogScan {
  readonly isComplete: boolean;
  /** What was thrown, if the log could not be opened. */
  readonly cause?: unknown;
  /** Why each entry that gave no game did not, by id. */
  readonly failures: Map<string, ReadFailure>;
}

/** Hands over each game once, as it is read, so that a caller keeps only what it needs. Reports nothing. */
export async function scanLog(platform: Platform, take: (game: LoggedGame) => void): Promise<LogScan> {
  const failures = new Map<string, ReadFailure>();
  const seen = new Set<string>();
  try {
    const { entries, isComplete } = await platform.log.readAll();
    let count = 0;
    for (const [id, text] of entries) {
      const read = typeof text === 'string' ? readLoggedGame(text) : fail(text);
      if (!read.ok) failures.set(id, read.error);
      else if (!seen.has(read.value.id)) {
        seen.add(read.value.id);
        take(read.value);
      }
      if (++count % GAMES_PER_SLICE === 0) await platform.pause?.();
    }
    return { isComplete, failures };
  } catch (cause) {
    return { isComplete: false, cause, failures };
  }
}

export function reportUnreadGames(platform: Platform, failures: LogScan['failures']): void {
  const [reason] = failures.values();
  if (reason) platform.report({ code: 'unread-games', count: failures.size, reason });
}

/** The log as a whole could not be read, which is not the same as a log with no games. */
export interface LogUnavailable {
  readonly code: 'log-unavailable';
  /** Those that could be read all the same. */
  readonly games: LoggedGame[];
}

/** Single entries that cannot be read are reported, and left as they are. */
export async function tryReadLog(platform: Platform): Promise<Result<LoggedGame[], LogUnavailable>> {
  const games: LoggedGame[] = [];
  const { isComplete, failures } = await scanLog(platform, (game) => games.push(game));
  reportUnreadGames(platform, failures);
  return isComplete ? ok(games) : fail({ code: 'log-unavailable', games });
}

/** The games that can be read. Any trouble is reported. */
export async function readLog(platform: Platform): Promise<LoggedGame[]> {
  const read = await tryReadLog(platform);
  if (read.ok) return read.value;
  platform.report({ code: 'log-unavailable' });
  return read.error.games;
}
