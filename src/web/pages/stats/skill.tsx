import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { totalLoss } from '../../../coach/account.ts';
import type { Review } from '../../../coach/types.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { cluesOf } from '../../../records/round-record.ts';
import { skillGames, type Statistics } from '../../../records/statistics.ts';
import { describeMean } from '../../../text/statistics.ts';
import { runTask } from '../../platform/worker-client.ts';

const SECONDS_PER_GAME = 0.5;

/** By game id, for as long as the app is open. */
const reviews = new Map<string, Review>();

/** Reviews the games one by one, the latest first, and redraws after each. */
function useReviews(games: readonly LoggedGame[]): (Review | undefined)[] {
  const [, setCount] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    async function reviewAll(): Promise<void> {
      for (const { id, round } of games.toReversed()) {
        if (!round || reviews.has(id)) continue;
        const options = {
          board: round.board,
          clues: cluesOf(round),
          possibleOnly: round.strict,
          seconds: SECONDS_PER_GAME,
        };
        reviews.set(id, await runTask('review', options, stop.signal));
        setCount(reviews.size);
      }
    }
    // Without the worker the chart stays empty, and the other figures still show.
    reviewAll().catch(() => {});
    return () => stop.abort();
  }, [games.map(({ id }) => id).join()]);
  return games.map(({ id }) => reviews.get(id));
}

export function Skill({ statistics }: { statistics: Statistics }): VNode | null {
  const { meanGuesses } = statistics;
  const recent = skillGames(statistics);
  const reviewed = useReviews(recent);
  if (recent.length === 0) return null;

  const done = reviewed.filter((review) => review !== undefined);
  const losses = done.map(({ rows }) => totalLoss(rows));
  const scale = Math.max(1, ...losses);
  const par = recent[0]?.round?.adversary ? undefined : done.at(-1)?.par;
  const exact = done.every((review) => review.exact);
  const about = exact ? '' : 'about ';
  const meanLoss = losses.reduce((sum, loss) => sum + loss, 0) / losses.length;

  return (
    <section class="card stack-of-fields">
      <h2>Skill over time</h2>
      {meanGuesses !== null && <p>{describeMean(statistics, par === undefined ? null : { guesses: par, exact })}</p>}
      <div
        class="skill-chart"
        role="img"
        aria-label={`Guesses lost to choices, oldest game first: ${losses.map((loss) => loss.toFixed(1)).join(', ')}`}
      >
        <span class="scale">{scale.toFixed(1)}</span>
        {reviewed.map((review, index) => (
          <span
            key={index}
            class="column"
            style={{ height: `${review ? (100 * totalLoss(review.rows)) / scale : 0}%` }}
          />
        ))}
      </div>
      <p class="note">
        Each bar is a game without help, the latest at the right: the guesses that your choices cost, with luck taken
        out. Lower is better.{' '}
        {done.length === recent.length ? `The mean is ${about}${meanLoss.toFixed(2)}.` : 'The coach is working.'}
      </p>
    </section>
  );
}
