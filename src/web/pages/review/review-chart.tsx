import type { VNode } from 'preact';
import type { Review } from '../../../coach/types.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { listSum, signGuesses } from '../../../text/page/review.ts';

function Bar({ kind, guesses, scale }: { kind: 'choice' | 'luck'; guesses: number; scale: number }): VNode {
  return (
    <span class={`bar-track ${guesses < 0 ? 'saved' : 'cost'}`}>
      <span class={`bar-fill ${kind}`} style={{ width: `${(64 * Math.abs(guesses)) / scale}%` }} />
      {signGuesses(guesses)}
    </span>
  );
}

/** The sum that every game obeys: par, plus what choices cost, less what luck saved. */
export function ReviewSum({ review }: { review: Review }): VNode {
  return (
    <dl class="figures sum">
      {listSum(review).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ReviewChart({ review: { rows }, hasLuck }: { review: Review; hasLuck: boolean }): VNode {
  const scale = Math.max(1, ...rows.flatMap(({ loss, luck }) => [loss, hasLuck ? Math.abs(luck) : 0]));
  return (
    <div class="review-chart" role="img" aria-label={messages.chart()}>
      <p class="chart-legend">
        <span class="bar-fill choice" /> {messages.choice()}
        {hasLuck && (
          <>
            <span class="bar-fill luck" /> {messages.luck()}
          </>
        )}
      </p>
      {rows.map(({ loss, luck }, index) => (
        <div key={index} class="chart-row">
          <b>{index + 1}</b>
          <Bar kind="choice" guesses={loss} scale={scale} />
          {hasLuck && <Bar kind="luck" guesses={-luck} scale={scale} />}
        </div>
      ))}
      <p class="chart-axis">
        <span>{messages.axisSaved()}</span>
        <span>{messages.axisLost()}</span>
      </p>
    </div>
  );
}
