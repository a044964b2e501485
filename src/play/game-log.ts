import { readLoggedGame, writeLoggedGame, type LoggedGame } from '../records/log.ts';
import type { Platform } from './platform.ts';

const GAMES_PER_SLICE = 400;

/** Logging a game again changes nothing. A failure is reported, and play goes on. */
export function logGame(platform: Platform, game: LoggedGame | null): void {
  if (game) platform.log.add([[game.id, writeLoggedGame(game)]]).catch(() => platform.report({ code: 'cannot-save' }));
}

/** Entries that cannot be read are reported, and left as they are. */
export async function readLog(platform: Platform): Promise<LoggedGame[]> {
  let texts: string[] = [];
  try {
    texts = await platform.log.readAll();
  } catch {
    platform.report({ code: 'cannot-save' });
  }
  const read: ReturnType<typeof readLoggedGame>[] = [];
  for (const text of texts) {
    if (read.push(readLoggedGame(text)) % GAMES_PER_SLICE === 0) await platform.pause?.();
  }
  const refusals = read.flatMap((entry) => (entry.ok ? [] : entry.error));
  if (refusals[0]) platform.report({ code: 'unread-games', count: refusals.length, reason: refusals[0] });
  return read.flatMap((entry) => (entry.ok ? entry.value : []));
}
