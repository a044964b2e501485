import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PuzzleHintView } from '../../../play/puzzles/hints.ts';
import type { PuzzleAction } from '../../../play/puzzles/puzzle.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { describeHintTrial, describePuzzleHint } from '../../../text/puzzles.ts';
import { useNotation } from '../../platform/notation.ts';
import '../../ui/coach/hint-card.css';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';

export function PuzzleHint({ hint, send }: { hint: PuzzleHintView; send: (action: PuzzleAction) => void }): VNode {
  const notation = useNotation();
  const [isFollowing, setIsFollowing] = useState(false);
  const { next, failure, hasMore, move, stage } = hint;
  const words = describePuzzleHint(hint, notation);
  const trial = describeHintTrial(hint, notation);
  const markIt = next?.kind === 'wrong-mark' ? messages.mendIt() : messages.markIt();
  return (
    <section class="hint-card" aria-label={messages.hint()}>
      <p key={words} tabIndex={0}>
        {words}
      </p>
      <div class="hint-buttons">
        {trial.length > 0 && (
          <button class="button" onClick={() => setIsFollowing(true)}>
            {messages.showTrial()}
          </button>
        )}
        {(hasMore || move || failure || !next) && (
          // It stays while the step is looked for, so that it keeps the focus. With each sentence it means something new.
          <button
            class="button primary"
            aria-disabled={!next && !failure}
            data-meaning={words}
            onClick={() => (next ?? failure) && send({ type: move ? 'use-hint' : 'hint' })}
          >
            {failure ? messages.retry() : move || (!next && stage === 'step') ? markIt : messages.moreHint()}
          </button>
        )}
        <button
          class="button quiet icon"
          aria-label={messages.closeHint()}
          onClick={() => send({ type: 'close-hint' })}
        >
          <Icon name="close" />
        </button>
      </div>
      {isFollowing && (
        <Dialog title={messages.trialTitle()} onClose={() => setIsFollowing(false)}>
          {trial.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Dialog>
      )}
    </section>
  );
}
