import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Code } from '../../../rules/code.ts';
import { Icon } from '../icon.tsx';
import { Pegs } from '../peg.tsx';
import { WORKER_FAILED } from '../../platform/use-task.ts';
import './hint-card.css';
import type { Hints } from './use-hints.ts';

/** Padding and rounding may overflow by this much with no word hidden. */
const SLACK_PX = 6;

interface Props {
  hints: Hints;
  /** Whether to draw the guess as pegs too, where there is room. */
  hasPegs?: boolean;
  onUse: (guess: Code) => void;
}

/** Scrolls on through a hint that is too long for its box. False at its end. */
function turnPage(box: HTMLElement): boolean {
  if (box.scrollTop + box.clientHeight >= box.scrollHeight - SLACK_PX) return false;
  box.scrollBy(0, box.clientHeight * 0.75);
  return true;
}

export function HintCard({ hints, hasPegs = false, onUse }: Props): VNode | null {
  const words = useRef<HTMLParagraphElement>(null);
  if (hints.step === null) return null;
  const { value, progress, hasFailed } = hints.advice;
  const isThinking = !value && !hasFailed;
  const guess = value?.guess;

  function goOn(): void {
    if (hints.hasMore && turnPage(words.current!)) return;
    if (hints.hasMore) return hints.ask();
    if (!guess) return;
    onUse(guess);
    hints.close();
  }

  return (
    <section class="hint-card" aria-label="Hint">
      <p key={hints.step} ref={words} tabIndex={0}>
        {value?.text ?? (hasFailed ? WORKER_FAILED : 'The coach is thinking.')}
        {isThinking && <progress value={progress} aria-label="Thinking" />}
      </p>
      <div class="hint-buttons">
        {guess && hasPegs && <Pegs code={guess} />}
        {(hints.hasMore || hints.step === 'best') && (
          // It stays while the coach thinks, so that it keeps the focus.
          <button class="button primary" aria-disabled={!hints.hasMore && !guess} onClick={goOn}>
            {hints.hasMore ? 'More' : 'Use it'}
          </button>
        )}
        <button
          class="button quiet icon"
          aria-label={isThinking ? 'Cancel the hint' : 'Close the hint'}
          onClick={hints.close}
        >
          <Icon name="close" />
        </button>
      </div>
    </section>
  );
}
