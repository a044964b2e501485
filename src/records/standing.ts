// What one finished game did to the player's figures.
import { hasTwoPlayers, isWon, type LoggedGame } from './log.ts';
import { setsRecords, statisticsOf, type Statistics } from './statistics.ts';

export type NewRecord = 'first-win' | 'fewest-guesses' | 'best-time' | 'best-streak';

export interface Standing {
  readonly streak: number;
  readonly bestStreak: number;
  /** The rarest comes first. */
  readonly records: readonly NewRecord[];
}

/** Anyone's second win in a row is a longest streak, and no news. */
const MIN_RECORD_STREAK = 3;

function fewestGuesses({ games }: Statistics): number {
  const wins = games.filter((game) => isWon(game) && setsRecords(game));
  return wins.reduce((least, { round }) => Math.min(least, round?.guesses.length ?? Infinity), Infinity);
}

function recordsBetween(before: Statistics | undefined, after: Statistics): NewRecord[] {
  if (!before?.won) return ['first-win'];
  const broken: Record<NewRecord, boolean> = {
    'first-win': false,
    'fewest-guesses': fewestGuesses(after) < fewestGuesses(before) && fewestGuesses(before) < Infinity,
    // Whole seconds, as they are shown.
    'best-time': Math.floor((after.bestTime ?? 0) / 1000) < Math.floor((before.bestTime ?? 0) / 1000),
    'best-streak': after.bestStreak > before.bestStreak && after.bestStreak >= MIN_RECORD_STREAK,
  };
  return (Object.keys(broken) as NewRecord[]).filter((record) => broken[record]);
}

/** `log` may hold the game or not. Later games are left out, so an ending reads the same when it is opened again. */
export function standingAfter(game: LoggedGame, log: readonly LoggedGame[], today: string): Standing | null {
  const earlier = log.filter(({ id, endedAt }) => id !== game.id && endedAt <= game.endedAt);
  const after = statisticsOf([...earlier, game], today).find(({ games }) => games.includes(game));
  if (!after) return null;
  const others = after.games.filter((other) => other !== game);
  const canSetRecords = isWon(game) && setsRecords(game) && !hasTwoPlayers(game);
  const records = canSetRecords ? recordsBetween(statisticsOf(others, today)[0], after) : [];
  return { streak: after.streak, bestStreak: after.bestStreak, records };
}
