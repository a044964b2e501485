import type { VNode } from 'preact';
import { totalLoss } from '../../../coach/account.ts';
import type { Review } from '../../../coach/types.ts';

/** With a sign: what is added to the game, or taken off it. */
function signed(guesses: number): string {
  const size = Math.abs(guesses).toFixed(2);
  return Number(size) === 0 ? '0' : `${guesses > 0 ? '+' : '−'}${size}`;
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
  const round = (guesses: number): number => Number(guesses.toFixed(2));
  const loss = round(totalLoss(rows));
  const total = round(rows.length + stillNeeded);
  // What is left over, so that the rounded figures add up too.
  const badLuck = total - round(par) - loss;
  const terms = [
    ['Par', par.toFixed(2)],
    ['Choices', signed(loss)],
    [signed(badLuck) === '0' ? 'Luck' : badLuck > 0 ? 'Bad luck' : 'Good luck', signed(badLuck)],
    [stillNeeded > 0 ? 'Likely total' : 'Guesses', `= ${total}`],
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
    <div
      class="review-chart"
      role="img"
      aria-label="A chart of what each guess cost or saved. The list below says the same."
    >
      <p class="chart-legend">
        <span class="bar-fill choice" /> Choice
        {hasLuck && (
          <>
            <span class="bar-fill luck" /> Luck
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
        <span>← guesses saved</span>
        <span>guesses lost →</span>
      </p>
    </div>
  );
}
