import type { VNode } from 'preact';
import { totalLoss } from '../../../coach/account.ts';
import type { Review } from '../../../coach/types.ts';
import { formatNumber, round } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/review-page.ts';

/** With a sign: what is added to the game, or taken off it. */
function signed(guesses: number): string {
  return round(guesses, 2) === 0 ? '0' : `${guesses > 0 ? '+' : '−'}${formatNumber(Math.abs(guesses), 2)}`;
}

function Bar({ kind, guesses, scale }: { kind: 'choice' | 'luck'; guesses: number; scale: number }): VNode {
  return (
    <span class={`bar-track ${guesses < 0 ? 'saved' : 'cost'}`}>
      <span class={`bar-fill ${kind}`} style={{ width: `${(64 * Math.abs(guesses)) / scale}%` }} />
      {signed(guesses)}
    </span>
  );
}

/** The sum that every game obeys: par, plus what choices cost, less what luck saved. */
export function ReviewSum({ review: { par, rows, stillNeeded } }: { review: Review }): VNode {
  const loss = round(totalLoss(rows), 2);
  const total = round(rows.length + stillNeeded, 2);
  // What is left over, so that the rounded figures add up too.
  const badLuck = total - round(par, 2) - loss;
  const terms = [
    [messages.par(), formatNumber(par, 2)],
    [messages.choices(), signed(loss)],
    [
      signed(badLuck) === '0' ? messages.luck() : badLuck > 0 ? messages.badLuck() : messages.goodLuck(),
      signed(badLuck),
    ],
    [stillNeeded > 0 ? messages.likelyTotal() : app.guesses(), `= ${total}`],
  ];
  return (
    <dl class="figures sum">
      {terms.map(([label, value]) => (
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
