// The log, for an activity that reads it while the player is busy with something else.
import type { LoggedGame } from '../../records/log.ts';
import { readLoggedGame } from '../../records/read-log.ts';
import type { Log, Platform } from '../platform.ts';

/** A few milliseconds of work, so that no key waits for a long history. */
const GAMES_PER_SLICE = 100;

/** An entry never changes, so each is checked only once in a run of the program. */
const checked = new WeakMap<Log, Map<string, LoggedGame>>();

/** Every sound game, or null if the log cannot be read or `signal` aborts. Statistics reports the trouble. */
export async function readKnownGames(platform: Platform, signal?: AbortSignal): Promise<LoggedGame[] | null> {
  const known = checked.get(platform.log) ?? new Map<string, LoggedGame>();
  checked.set(platform.log, known);
  const games = new Map<string, LoggedGame>();
  try {
    const { entries, isComplete } = await platform.log.readAll();
    let count = 0;
    for (const [id, text] of entries) {
      const read = !known.has(id) && typeof text === 'string' && readLoggedGame(text);
      if (read && read.ok) known.set(id, read.value);
      const game = known.get(id);
      if (game) games.set(game.id, game);
      if (++count % GAMES_PER_SLICE === 0) await platform.pause?.();
      if (signal?.aborted) return null;
    }
    return isComplete ? [...games.values()] : null;
  } catch {
    return null;
  }
}
