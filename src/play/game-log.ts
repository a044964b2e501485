import { readLoggedGame, writeLoggedGame, type LoggedGame } from '../records/log.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Platform } from './platform.ts';

const GAMES_PER_SLICE = 400;

/** Logging a game again changes nothing. A failure is reported, and play goes on. */
export function logGame(platform: Platform, game: LoggedGame | null): void {
  if (game) platform.log.add([[game.id, writeLoggedGame(game)]]).catch(() => platform.report({ code: 'cannot-save' }));
}

/** The log as a whole could not be read, which is not the same as a log with no games. */
export interface LogUnavailable {
  readonly code: 'log-unavailable';
  /** Those that could be read all the same. */
  readonly games: LoggedGame[];
}

/** Single entries that cannot be read are reported, and left as they are. */
export async function tryReadLog(platform: Platform): Promise<Result<LoggedGame[], LogUnavailable>> {
  let texts: string[];
  try {
    texts = await platform.log.readAll();
  } catch {
    return fail({ code: 'log-unavailable', games: [] });
  }
  const read: ReturnType<typeof readLoggedGame>[] = [];
  for (const text of texts) {
    if (read.push(readLoggedGame(text)) % GAMES_PER_SLICE === 0) await platform.pause?.();
  }
  const refusals = read.flatMap((entry) => (entry.ok ? [] : entry.error));
  if (refusals[0]) platform.report({ code: 'unread-games', count: refusals.length, reason: refusals[0] });
  return ok(read.flatMap((entry) => (entry.ok ? entry.value : [])));
}

/** The games that can be read. Any trouble is reported. */
export async function readLog(platform: Platform): Promise<LoggedGame[]> {
  const read = await tryReadLog(platform);
  if (read.ok) return read.value;
  platform.report({ code: 'cannot-save' });
  return read.error.games;
}
