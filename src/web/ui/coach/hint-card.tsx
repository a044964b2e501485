import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { HintAction, HintView } from '../../../play/hints.ts';
import type { Notation } from '../../../rules/notation.ts';
import { explainFailure } from '../../../text/failures.ts';
import * as messages from '../../../text/messages/game-page.ts';
import { loadedCoach } from '../../platform/platform.ts';
import { Announced } from '../announced.tsx';
import { Icon } from '../icon.tsx';
import { Pegs } from '../peg.tsx';
import './hint-card.css';

/** Padding and rounding may overflow by this much with no word hidden. */
const SLACK_PX = 6;

interface Props {
  hint: HintView | null;
  notation: Notation;
  send: (action: HintAction | { type: 'use-hint' } | { type: 'close-hint' }) => unknown;
}

/** Scrolls on through a hint that is too long for its box. False at its end. */
function turnPage(box: HTMLElement): boolean {
  if (box.scrollTop + box.clientHeight >= box.scrollHeight - SLACK_PX) return false;
  box.scrollBy(0, box.clientHeight * 0.75);
  return true;
}

export function HintCard({ hint, notation, send }: Props): VNode | null {
  const words = useRef<HTMLParagraphElement>(null);
  const goOnButton = useRef<HTMLButtonElement>(null);
  if (!hint) return null;
  const { step, next, advice, offersWhy, guess, failure, isThinking, progress } = hint;
  const told = advice && loadedCoach()?.describeAdvice(advice, notation);

  function goOn(): void {
    if (failure || (next && !turnPage(words.current!))) send({ type: 'hint' });
    else if (guess) send({ type: 'use-hint' });
  }

  function askWhy(): void {
    // The button goes, and the focus must not fall to the page.
    goOnButton.current?.focus();
    send({ type: 'hint', why: true });
  }

  return (
    <section class="hint-card" aria-label={messages.hint()}>
      <p key={told} ref={words} tabIndex={0}>
        <span aria-live="polite">
          <Announced id={told ?? (failure ? explainFailure(failure) : messages.coachThinking())} />
        </span>
        {isThinking && <progress value={progress || undefined} aria-label={messages.thinking()} />}
      </p>
      <div class="hint-buttons">
        {guess && notation.pegs !== 'digits' && <Pegs code={guess} />}
        {offersWhy && (
          <button class="button" onClick={askWhy}>
            {messages.whyHint()}
          </button>
        )}
        {(next || step === 'best' || failure) && (
          // It stays while the coach thinks, so that it keeps the focus. At each step it means something new.
          <button
            ref={goOnButton}
            class="button primary"
            aria-disabled={isThinking}
            data-meaning={step === 'why' ? told : step}
            onClick={goOn}
          >
            {failure
              ? messages.retryHint()
              : next
                ? messages.moreHint({ leavesWhy: step === 'why' && next !== 'why' })
                : messages.useHint()}
          </button>
        )}
        <button
          class="button quiet icon"
          aria-label={isThinking ? messages.cancelHint() : messages.closeHint()}
          onClick={() => send({ type: 'close-hint' })}
        >
          <Icon name="close" />
        </button>
      </div>
    </section>
  );
}
