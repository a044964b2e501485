import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openReview } from '../../../play/review.ts';
import { notationOfGame } from '../../../play/seen-by.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import * as app from '../../../text/messages/app.ts';
import { send as sendIt } from '../../../text/messages/friend.ts';
import { review as reviewTitle } from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { reviewMessage } from '../../../text/shared-messages.ts';
import { resumeLink, type WayBack } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { ShownAs, useNotation } from '../../platform/settings.ts';
import { useController } from '../../platform/use-controller.ts';
import { Frame } from '../../ui/frame.tsx';
import { isStillThere } from '../../ui/back-to-game.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ShareButton } from '../../ui/ending/share-button.tsx';
import { ShareLinks, thisHome } from '../../ui/share.tsx';
import { Figures } from './figures.tsx';
import { GradedRows } from './graded-rows.tsx';
import { RemainingCodes } from './remaining-codes.tsx';
import { Summary } from './summary.tsx';
import './review.css';

export function ReviewPage({ game, wayBack }: { game: SharedGame; wayBack: WayBack | null }): VNode {
  const { digits } = game;
  const { view, send } = useController(() => openReview(platform, game), { followsSaves: false });
  const shown = view();
  const { review, failure, list } = shown;
  const [isSharing, setIsSharing] = useState(false);
  const back = wayBack && isStillThere(wayBack) ? wayBack.href : null;

  return (
    <Frame title={reviewTitle()} kind="sheet" name="review">
      <ShownAs value={notationOfGame(game, useNotation())}>
        <Summary view={shown} />
        <GradedRows view={shown} send={send} />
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
        {review && <Figures review={review} view={shown} />}

        {list && <RemainingCodes list={list} digits={digits} send={send} />}
        {isSharing && (
          <Dialog title={messages.share()} onClose={() => setIsSharing(false)}>
            <p>{messages.shareNote()}</p>
            <ShareButton name="primary" lines={reviewMessage(game, thisHome())}>
              {sendIt()}
            </ShareButton>
            <ShareLinks game={game} />
          </Dialog>
        )}
      </ShownAs>
    </Frame>
  );
}
