import type { VNode } from 'preact';
import { wholeAccuracy } from '../../../coach/grade.ts';
import type { StatisticsView } from '../../../play/statistics.ts';
import { formatNumber, sentences, sequence } from '../../../text/format.ts';
import * as messages from '../../../text/messages/stats-page.ts';
import { describeGrading } from '../../../text/page/statistics.ts';
import { describeMean } from '../../../text/statistics.ts';

/** Most games score above this, so the chart starts here unless one is lower. */
const USUAL_FLOOR = 60;

function Chart({ grades, gradable }: Pick<StatisticsView, 'grades' | 'gradable'>): VNode {
  const scores = grades.map(({ accuracy }) => wholeAccuracy(accuracy));
  const floor = 20 * Math.floor(Math.min(USUAL_FLOOR, ...scores) / 20);
  // In hundredths of the chart. The games that are not graded yet keep their places, so that no point moves along.
  const points = scores.map((score, index) => ({
    x: (100 * (gradable - scores.length + index + 0.5)) / gradable,
    y: (100 * (100 - score)) / (100 - floor),
  }));
  return (
    <div class="accuracy-chart" role="img" aria-label={messages.accuracyChart({ scores: sequence(scores) })}>
      {[100, (100 + floor) / 2, floor].map((level) => (
        <span key={level} class="level">
          <small>{formatNumber(level)}</small>
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      </svg>
      {points.map(({ x, y }, index) => (
        <span
          key={grades[index]!.id}
          class={grades[index]!.exact ? 'point' : 'point estimated'}
          style={{ left: `${x}%`, top: `${y}%` }}
        />
      ))}
    </div>
  );
}

export function Accuracy({ view }: { view: StatisticsView }): VNode | null {
  const { shown, grades, gradable, par } = view;
  if (!shown || gradable === 0) return null;
  return (
    <section class="card stack-of-fields">
      <h2>{messages.accuracy()}</h2>
      <Chart grades={grades} gradable={gradable} />
      <p>{describeGrading(view)}</p>
      <p class="note">
        {sentences(
          messages.accuracyMeaning(),
          grades.some(({ exact }) => !exact) && messages.hollowMeaning(),
          shown.meanGuesses !== null && describeMean(shown, par),
        )}
      </p>
    </section>
  );
}
