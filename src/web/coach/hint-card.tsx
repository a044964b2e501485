import type { VNode } from 'preact';
import type { Code } from '../../rules/code.ts';
import { Icon } from '../ui/icon.tsx';
import { WORKER_FAILED } from '../worker/use-task.ts';
import './hint-card.css';
import type { Hints } from './use-hints.ts';

export function HintCard({ hints, onUse }: { hints: Hints; onUse: (guess: Code) => void }): VNode {
  const { value, progress, hasFailed } = hints.advice;
  const isThinking = !value && !hasFailed;
  const guess = value?.guess;

  function use(code: Code): void {
    onUse(code);
    hints.close();
  }

  return (
    <section class="hint-card" aria-label="Hint" hidden={hints.step === null}>
      <p>
        {value?.text ?? (hasFailed ? WORKER_FAILED : 'The coach is thinking.')}
        {isThinking && <progress value={progress} aria-label="Thinking" />}
      </p>
      {(guess ?? hints.hasMore) && (
        <button class="button primary" onClick={() => (guess ? use(guess) : hints.ask())}>
          {guess ? 'Use it' : 'More'}
        </button>
      )}
      <button
        class="button quiet icon"
        aria-label={isThinking ? 'Cancel the hint' : 'Close the hint'}
        onClick={hints.close}
      >
        <Icon name="close" />
      </button>
    </section>
  );
}
