import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wholeAccuracy } from '../../../coach/grade.ts';
import { sharedAddress, toShared } from '../../../play/shared-games.ts';
import type { GradedGame } from '../../../play/statistics.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { describeAccuracyBriefly } from '../../../text/accuracy.ts';
import { dateGame } from '../../../text/page/statistics.ts';
import { describeLogged } from '../../../text/statistics.ts';
import { formatDuration } from '../../../text/format.ts';
import { review } from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/stats-page.ts';
import { NimReview } from '../../ui/coach/nim-tutor.tsx';

const PAGE_SIZE = 10;

export function PastGames({ games, grades }: { games: readonly LoggedGame[]; grades: readonly GradedGame[] }): VNode {
  const [skipped, setSkipped] = useState(0);
  const [nimGame, setNimGame] = useState<LoggedGame | null>(null);
  const end = games.length - skipped;

  return (
    <section class="card stack-of-fields">
      <h2>{messages.pastGames()}</h2>
      <ul class="past-games">
        {games
          .slice(Math.max(0, end - PAGE_SIZE), end)
          .reverse()
          .map((game) => {
            const shared = toShared(game);
            const graded = grades.find(({ id }) => id === game.id);
            const label = messages.reviewGame({ when: dateGame(game) });
            return (
              <li key={game.id}>
                <p>
                  {describeLogged(game)}
                  <small> {messages.playedAt({ when: dateGame(game), time: formatDuration(game.elapsed) })}</small>
                </p>
                {graded && (
                  <b
                    class="game-accuracy"
                    role="img"
                    aria-label={describeAccuracyBriefly(graded)}
                    title={describeAccuracyBriefly(graded)}
                  >
                    {messages.gameAccuracy({ accuracy: wholeAccuracy(graded.accuracy), exact: graded.exact })}
                  </b>
                )}
                {shared ? (
                  <a class="button" href={`#/${sharedAddress(shared)}`} aria-label={label}>
                    {review()}
                  </a>
                ) : (
                  <button class="button" aria-label={label} onClick={() => setNimGame(game)}>
                    {review()}
                  </button>
                )}
              </li>
            );
          })}
      </ul>
      {games.length > PAGE_SIZE && (
        <p class="actions">
          <button class="button" disabled={skipped === 0} onClick={() => setSkipped(skipped - PAGE_SIZE)}>
            {messages.newer()}
          </button>
          <button class="button" disabled={end <= PAGE_SIZE} onClick={() => setSkipped(skipped + PAGE_SIZE)}>
            {messages.older()}
          </button>
        </p>
      )}
      {nimGame && <NimReview logged={nimGame} onClose={() => setNimGame(null)} />}
    </section>
  );
}
