import type { VNode } from 'preact';
import type { StatisticsView } from '../../../play/statistics.ts';
import { formatNumber, sentences, sequence } from '../../../text/format.ts';
import * as messages from '../../../text/messages/stats-page.ts';
import { describeLoss } from '../../../text/page/statistics.ts';
import { describeMean } from '../../../text/statistics.ts';

export function Skill({ view }: { view: StatisticsView }): VNode | null {
  const { shown, grades, gradable, par } = view;
  if (!shown || gradable === 0) return null;
  const losses = grades.map(({ loss }) => loss);
  const scale = Math.max(1, ...losses);
  // The games that are not graded yet keep their places, so that no bar moves.
  const bars = [...Array<number>(gradable - losses.length).fill(0), ...losses];

  return (
    <section class="card stack-of-fields">
      <h2>{messages.skill()}</h2>
      {shown.meanGuesses !== null && <p>{describeMean(shown, par)}</p>}
      <div
        class="skill-chart"
        role="img"
        aria-label={messages.skillChart({ losses: sequence(losses.map((loss) => formatNumber(loss, 1))) })}
      >
        <span class="scale">{formatNumber(scale, 1)}</span>
        {bars.map((loss, index) => (
          <span key={index} class="column" style={{ height: `${(100 * loss) / scale}%` }} />
        ))}
      </div>
      <p class="note">{sentences(messages.skillMeaning(), describeLoss(view))}</p>
    </section>
  );
}
