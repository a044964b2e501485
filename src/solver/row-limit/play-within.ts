// Chooses a guess when only some rows are left, as well as the time allows.
import type { Engine } from '../engine.ts';
import type { Secrets } from '../numbering.ts';
import type { Pace } from '../pace.ts';
import { estimateWith, quickGuess } from '../quick.ts';
import { TimedEngine, unlessOutOfTime } from './timed-engine.ts';
import { WinningFirst } from './winning-first.ts';

export interface LimitedPlay<Guess> {
  readonly guess: Guess;
  readonly total: number;
  /** The secrets that are found in time, or null if they have not been counted. */
  readonly wins: number | null;
  /** Whether it is proven that no strategy has more wins, nor as many with a lower total. */
  readonly exact: boolean;
}

/** `usual` is the play that would be made with rows to spare, and is exact if its total is proven least. */
export async function playWithin(
  engine: Engine,
  secrets: Secrets,
  rows: number,
  usual: LimitedPlay<number>,
  pace: Pace,
): Promise<LimitedPlay<number>> {
  const search = new WinningFirst(new TimedEngine(engine, pace));
  let play: LimitedPlay<number> = { ...usual, exact: false };
  const adopt = (guess: number, wins: number | null): void => {
    const total = guess === usual.guess ? usual.total : Math.max(usual.total, estimateWith(engine, secrets, guess));
    play = { guess, wins, total, exact: false };
  };

  if (usual.exact && usual.wins === null) {
    play = { ...play, ...(await unlessOutOfTime(search.unlimited(secrets, rows))) };
  }
  const unlimited = play;
  if (usual.exact && unlimited.wins === secrets.length) return { ...unlimited, exact: true };

  // The last two rows need no search for a guess that is close to the best, however large the set.
  if (rows <= 2) {
    const guess = quickGuess(engine, secrets, rows === 1 ? 'entropy' : 'parts', rows === 1);
    const wins = Number(secrets.includes(guess)) + (rows === 1 ? 0 : engine.split(secrets, guess).length);
    if (wins > (play.wins ?? 0)) adopt(guess, wins);
  }
  const mostWins = await unlessOutOfTime(
    search.mostWins.of(secrets, rows, play.wins ?? 0, ({ guess, wins }) => {
      if (wins > (play.wins ?? 0)) adopt(guess, wins);
    }),
  );
  if (mostWins === null) return play;
  if (usual.exact && unlimited.wins === mostWins) return { ...unlimited, exact: true };

  const best = await unlessOutOfTime(search.best(secrets, rows, (better) => (play = { ...better, exact: false })));
  return best ? { ...best, exact: true } : play;
}
