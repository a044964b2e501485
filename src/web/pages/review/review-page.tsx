import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Review } from '../../../coach/types.ts';
import { sharedAddress } from '../../../play/shared-games.ts';
import { cluesOf } from '../../../records/round-record.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { isWinning } from '../../../rules/clue.ts';
import { nameRules } from '../../../text/classic.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { describeReview, describeReviewRow } from '../../../text/coach-review.ts';
import * as app from '../../../text/messages/app.ts';
import { resumeLink, type WayBack } from '../../platform/address.ts';
import { Frame } from '../../ui/frame.tsx';
import { isStillThere } from '../../ui/back-to-game.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Marks } from '../../ui/peg.tsx';
import { ShareLinks } from '../../ui/share.tsx';
import { useTask, WORKER_FAILED } from '../../platform/use-task.ts';
import { RemainingCodes, ShownCode } from './remaining-codes.tsx';
import { ReviewChart, ReviewSum } from './review-chart.tsx';
import './review.css';

const RACE = 'In a race a good guess helps your opponent too, so the guesses are not graded.';

function describeStanding(review: Review, isDone: boolean): string {
  if (review.exact) return 'Every figure is exact.';
  return isDone
    ? 'Some figures are estimates: the search ran out of time.'
    : 'These are estimates. The coach is refining them.';
}

export function ReviewPage({ game, wayBack }: { game: SharedGame; wayBack: WayBack | null }): VNode {
  const { board, digits, race, strict, secret } = game;
  const clues = cluesOf(game);
  const hasLuck = !game.adversary;
  const grading = useTask('review', race ? null : { board, clues, possibleOnly: strict });
  const narrowing = useTask('narrowing', race ? { board, clues } : null).value;
  const review = grading.value ?? grading.progress;
  const [listedRow, setListedRow] = useState(0);
  const [isSharing, setIsSharing] = useState(false);
  const back = wayBack && isStillThere(wayBack) ? wayBack.href : null;
  const waiting = grading.hasFailed ? WORKER_FAILED : 'The coach is looking at the game.';

  return (
    <Frame title="Review" kind="sheet" name="review">
      <section class="card summary" aria-label="Summary">
        <p class="review-secret">
          <span>{digits ? `${board.pegs} digits from 1 to ${board.colors}` : nameRules(game)}. The code was</span>
          <span class={digits ? '' : 'tray'}>
            <ShownCode code={secret} digits={digits} />
          </span>
        </p>
        <p class="verdict" role="status" aria-busy={!race && !grading.value && !grading.hasFailed}>
          {race ? RACE : review ? describeReview(review, { hasLuck }) : waiting}
        </p>
        {review && hasLuck && <ReviewSum review={review} />}
        {review && <ReviewChart review={review} hasLuck={hasLuck} />}
        {review && (
          <p class="note">
            {hasLuck && 'Par is what perfect play takes on average. '}
            {hasLuck && review.stillNeeded > 0 && 'The likely total includes the guesses that were still to come. '}
            {describeStanding(review, grading.value !== undefined)}
          </p>
        )}
        <p class="actions">
          <a class="button primary" {...resumeLink(back ?? (digits ? '#/cartridge' : '#/classic'))}>
            {back ? app.backToGame() : 'Play a game'}
          </a>
          <button class="button" onClick={() => setIsSharing(true)}>
            Share this game
          </button>
        </p>
      </section>

      <ol class="review-rows" aria-label="Guesses">
        {clues.map((clue, index) => {
          const row = review?.rows[index];
          const remaining = narrowing?.[index];
          return (
            <li key={index} class="card">
              <h2>Guess {index + 1}</h2>
              <p class="tray">
                <Marks black={clue.black} white={clue.white} />
                <ShownCode code={clue.guess} digits={digits} />
              </p>
              <p class="row-story">
                {row && describeReviewRow(row, { hasLuck })}
                {remaining !== undefined && describeRemaining(remaining)}
              </p>
              {row && row.best !== row.guess && (
                <p class="better">
                  {row.exact ? 'Best guess' : 'A better guess'}: <ShownCode code={row.best} digits={digits} />
                </p>
              )}
              <p class="actions">
                {!isWinning(clue) && (
                  <button
                    class="button"
                    aria-label={`Codes left after guess ${index + 1}`}
                    onClick={() => setListedRow(index + 1)}
                  >
                    Codes left
                  </button>
                )}
                <a
                  class="button"
                  href={`#/${sharedAddress(game, index + 1)}`}
                  aria-label={`Replay from here, guess ${index + 1}`}
                >
                  Replay from here
                </a>
              </p>
            </li>
          );
        })}
      </ol>

      {listedRow > 0 && (
        <RemainingCodes
          position={{ board, clues: clues.slice(0, listedRow) }}
          digits={digits}
          onClose={() => setListedRow(0)}
        />
      )}
      {isSharing && (
        <Dialog title="Share this game" onClose={() => setIsSharing(false)}>
          <p>It opens this review, which shows the code.</p>
          <ShareLinks game={game} />
        </Dialog>
      )}
    </Frame>
  );
}
