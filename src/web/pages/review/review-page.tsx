import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openReview } from '../../../play/review.ts';
import { sharedAddress } from '../../../play/shared-games.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { isWinning } from '../../../rules/clue.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { describeReviewRow } from '../../../text/coach-review.ts';
import * as app from '../../../text/messages/app.ts';
import { review as reviewTitle } from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { describeVerdict, explainFigures, introduceSecret } from '../../../text/page/review.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { resumeLink, type WayBack } from '../../platform/address.ts';
import { Frame } from '../../ui/frame.tsx';
import { isStillThere } from '../../ui/back-to-game.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Marks } from '../../ui/peg.tsx';
import { ShareLinks } from '../../ui/share.tsx';
import { PAGE_SIZE, RemainingCodes, ShownCode } from './remaining-codes.tsx';
import { ReviewChart, ReviewSum } from './review-chart.tsx';
import './review.css';

export function ReviewPage({ game, wayBack }: { game: SharedGame; wayBack: WayBack | null }): VNode {
  const { digits, secret } = game;
  const { view, send } = useController(() => openReview(platform, game), { followsSaves: false });
  const { clues, hasLuck, counts, review, isRefining, failure, list } = view();
  const [isSharing, setIsSharing] = useState(false);
  const back = wayBack && isStillThere(wayBack) ? wayBack.href : null;

  return (
    <Frame title={reviewTitle()} kind="sheet" name="review">
      <section class="card summary" aria-label={messages.summary()}>
        <p class="review-secret">
          <span>{introduceSecret(game)}</span>
          <span class={digits ? '' : 'tray'}>
            <ShownCode code={secret} digits={digits} />
          </span>
        </p>
        <p class="verdict" role="status" aria-busy={isRefining}>
          {describeVerdict(view())}
        </p>
        {review && hasLuck && <ReviewSum review={review} />}
        {review && <ReviewChart review={review} hasLuck={hasLuck} />}
        {review && <p class="note">{explainFigures(review, view())}</p>}
        <p class="actions">
          <a class="button primary" {...resumeLink(back ?? (digits ? '#/cartridge' : '#/classic'))}>
            {back ? app.backToGame() : messages.playAGame()}
          </a>
          <button class="button" onClick={() => setIsSharing(true)}>
            {messages.share()}
          </button>
          {failure && (
            <button class="button" onClick={() => send({ type: 'retry' })}>
              {app.tryAgain()}
            </button>
          )}
        </p>
      </section>

      <ol class="review-rows" aria-label={app.guesses()}>
        {clues.map((clue, index) => {
          const row = review?.rows[index];
          const remaining = game.race || failure ? counts?.[index + 1] : undefined;
          return (
            <li key={index} class="card">
              <h2>{messages.guess({ row: index + 1 })}</h2>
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
                  {messages.better(row)} <ShownCode code={row.best} digits={digits} />
                </p>
              )}
              <p class="actions">
                {!isWinning(clue) && (
                  <button
                    class="button"
                    aria-label={messages.codesLeftAfter({ row: index + 1 })}
                    onClick={() => send({ type: 'list-codes', row: index + 1, limit: PAGE_SIZE })}
                  >
                    {messages.codesLeft()}
                  </button>
                )}
                <a
                  class="button"
                  href={`#/${sharedAddress(game, index + 1)}`}
                  aria-label={messages.replayFrom({ row: index + 1 })}
                >
                  {messages.replay()}
                </a>
              </p>
            </li>
          );
        })}
      </ol>

      {list && <RemainingCodes list={list} digits={digits} send={send} />}
      {isSharing && (
        <Dialog title={messages.share()} onClose={() => setIsSharing(false)}>
          <p>{messages.shareNote()}</p>
          <ShareLinks game={game} />
        </Dialog>
      )}
    </Frame>
  );
}
