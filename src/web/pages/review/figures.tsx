import type { VNode } from 'preact';
import type { Review } from '../../../coach/types.ts';
import type { ReviewView } from '../../../play/review.ts';
import { labelSum } from '../../../text/coach-review.ts';
import { formatNumber, formatSigned } from '../../../text/format.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { explainFigures } from '../../../text/page/review.ts';

/** What the grades are worked out from, for those who ask. */
export function Figures({ review, view }: { review: Review; view: ReviewView }): VNode {
  const { hasLuck } = view;
  return (
    <details class="card review-figures">
      <summary>{messages.figures({ exact: review.exact })}</summary>
      {hasLuck && (
        <dl class="figures sum">
          {Object.values(labelSum(review)).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      <table>
        <thead>
          <tr>
            <th>{messages.guessColumn()}</th>
            <th>{messages.codesLeft()}</th>
            <th>{messages.costColumn()}</th>
            {hasLuck && <th>{messages.luckColumn()}</th>}
          </tr>
        </thead>
        <tbody>
          {review.rows.map(({ after, loss, luck, exact }, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              <td>{formatNumber(after)}</td>
              <td>{messages.figure({ figure: formatNumber(loss, 2), exact })}</td>
              {hasLuck && <td>{messages.figure({ figure: formatSigned(luck, { minus: '−' }), exact })}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{explainFigures(review, view)}</p>
    </details>
  );
}
