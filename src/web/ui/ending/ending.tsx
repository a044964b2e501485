import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { openEnding, type EndingView } from '../../../play/ending.ts';
import { sharedAddress } from '../../../play/shared-games.ts';
import { writeAddress } from '../../../records/invitation.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { remarkOnEnding, scoreOf, titleEnding } from '../../../text/ending.ts';
import * as messages from '../../../text/messages/ending.ts';
import { review } from '../../../text/messages/game-page.ts';
import { resultMessage, sentMessage } from '../../../text/shared-messages.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { Announced } from '../announced.tsx';
import { thisHome } from '../share.tsx';
import './ending.css';
import { ShownFigure } from './figure.tsx';
import { ShareButton } from './share-button.tsx';

/** An ending that is opened later, or again, is not celebrated twice. */
const JUST_ENDED_MS = 3000;
const CONFETTI = 22;

export interface EndingProps {
  logged: LoggedGame;
  /** Said if the ending has nothing of its own to remark. */
  remark?: string;
  /** The way on, such as Play again. It stands before Review and Share. */
  children: ComponentChildren;
}

function Confetti(): VNode {
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i key={n} style={{ '--across': n / (CONFETTI - 1), '--spread': ((n * 7) % 11) / 10 }} />
      ))}
    </span>
  );
}

function SendGlyph(): VNode {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M21 3L3 10.5l7.5 3L13.5 21zM10.5 13.5L21 3" />
    </svg>
  );
}

/** The result for the friend who sent this code, or else a challenge for another. */
function ToFriend({ view: { reply, challenge, logged } }: { view: EndingView }): VNode | null {
  const item = reply ?? challenge;
  if (!item) return null;
  return (
    <ShareButton name={reply ? 'to-friend primary' : 'to-friend'} lines={sentMessage(item, thisHome(), logged)}>
      <SendGlyph />
      {reply ? messages.sendResult() : messages.beatMine(scoreOf(challenge!.rival!))}
    </ShareButton>
  );
}

export function Ending({ logged, remark, children }: EndingProps): VNode {
  const view = useController(() => openEnding(platform, logged, location.hash), { followsSaves: false }).view();
  const { game, outcome, figures, standing, duel } = view;
  const isFresh = useMemo(() => platform.now() - logged.endedAt < JUST_ENDED_MS, []);
  const ownRemark = remarkOnEnding(view);
  const isWon = duel ? duel.winner === 'reply' : outcome !== 'lost' && outcome !== 'nobody';

  return (
    <section class="ending" data-won={isWon} data-fresh={isFresh} aria-labelledby="ending-title">
      {isWon && isFresh && <Confetti />}
      <div class="ending-head">
        <h2 id="ending-title" data-result>
          {titleEnding(view)}
        </h2>
        <p class={standing?.records.length && !duel ? 'remark record' : 'remark'} aria-live="polite">
          {ownRemark ? <Announced id={ownRemark} /> : <span aria-live="off">{remark}</span>}
        </p>
      </div>
      <dl class="ending-figures" aria-busy={view.isBusy}>
        {figures.map((figure) => (
          <ShownFigure key={figure.name} figure={figure} />
        ))}
      </dl>
      <div class="ending-actions">
        {children}
        {game && (
          <a class="button" href={`#/${duel ? writeAddress(duel) : sharedAddress(game)}`}>
            {duel ? messages.compare() : review()}
          </a>
        )}
        {game && (
          <ShareButton
            name={logged.date && !logged.late ? 'primary' : ''}
            lines={resultMessage(view, thisHome(), platform.today())}
          >
            {messages.share()}
          </ShareButton>
        )}
      </div>
      <ToFriend view={view} />
    </section>
  );
}
