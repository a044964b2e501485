import type { VNode } from 'preact';
import { GRADES, wholeAccuracy } from '../../../coach/grade.ts';
import type { Review } from '../../../coach/types.ts';
import type { ReviewView } from '../../../play/review.ts';
import { describeAccuracy, describeTurningPoint } from '../../../text/coach-review.ts';
import { formatNumber } from '../../../text/format.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { describeVerdict, nameGameRules } from '../../../text/page/review.ts';
import { Announced } from '../../ui/announced.tsx';
import { GradeShape } from './grade.tsx';
import { ShownCode } from './remaining-codes.tsx';
import './summary.css';

/** The summary says the same to a screen reader. */
function Gauge({ review }: { review: Review | null }): VNode {
  const accuracy = review && wholeAccuracy(review.accuracy);
  return (
    <div class="gauge" aria-hidden="true">
      <svg viewBox="0 0 100 100">
        <circle cx="50" cy="50" r="45" />
        {accuracy !== null && (
          <circle cx="50" cy="50" r="45" pathLength={100} style={{ strokeDasharray: `${accuracy} 100` }} />
        )}
      </svg>
      <b>{accuracy !== null && formatNumber(accuracy)}</b>
      <small>{messages.gauge({ exact: review?.exact ?? true })}</small>
    </div>
  );
}

function Tally({ review: { rows } }: { review: Review }): VNode {
  return (
    <ul class="grade-tally" aria-label={messages.grades()}>
      {GRADES.flatMap((grade) => {
        const count = rows.filter((row) => row.grade === grade).length;
        return count === 0 ? (
          []
        ) : (
          <li key={grade}>
            <GradeShape grade={grade} /> {messages.tally({ grade, count })}
          </li>
        );
      })}
    </ul>
  );
}

export function Summary({ view }: { view: ReviewView }): VNode {
  const { game, review, turningPoint, isRefining, failure } = view;
  const [result, detail] = describeVerdict(view);
  const accuracy = review && describeAccuracy(review);
  return (
    <section class="card review-summary" aria-label={messages.summary()}>
      <div class="review-lead">
        {(review || !(game.race || failure)) && <Gauge review={review} />}
        <div>
          <p class="note">{nameGameRules(game)}</p>
          <p role="status" aria-busy={isRefining}>
            <Announced id={`${accuracy} ${result} ${detail}`}>
              {accuracy && <span class="visually-hidden">{accuracy} </span>}
              <strong>{result}</strong> {detail}
            </Announced>
          </p>
        </div>
      </div>
      {review && <Tally review={review} />}
      {turningPoint && (
        <div class="turning-point" data-grade={turningPoint.by === 'choice' ? turningPoint.row.grade : 'best'}>
          <p>{describeTurningPoint(turningPoint)}</p>
          {turningPoint.by === 'choice' && (
            <p class="better">
              {messages.better(turningPoint.row)} <ShownCode code={turningPoint.row.best} digits={game.digits} />
            </p>
          )}
        </div>
      )}
    </section>
  );
}
