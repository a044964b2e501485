import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PuzzleHintView } from '../../../play/puzzles/hints.ts';
import type { PuzzleAction } from '../../../play/puzzles/puzzle.ts';
import { tryAgain } from '../../../text/messages/app.ts';
import * as game from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { describeHintTrial, describePuzzleHint } from '../../../text/puzzles.ts';
import { useNotation } from '../../platform/settings.ts';
import { Announced } from '../../ui/announced.tsx';
import '../../ui/coach/hint-card.css';
import { Icon } from '../../ui/icon.tsx';

export function PuzzleHint({ hint, send }: { hint: PuzzleHintView; send: (action: PuzzleAction) => void }): VNode {
  const notation = useNotation();
  /** How many lines of this supposition have been read. They take the hint's place, so that the clues stay in view. */
  const [read, setRead] = useState({ words: '', lines: 0 });
  const { next, failure, hasMore, move, stage, repeats } = hint;
  const words = describePuzzleHint(hint, notation);
  const trial = describeHintTrial(hint, notation);
  const lines = read.words === words ? read.lines : 0;
  const shown = trial[lines - 1] ?? words;
  const use = next?.kind === 'wrong-mark' ? messages.mendIt() : game.useHint();
  return (
    <section class="hint-card" aria-label={game.hint()}>
      <p key={shown} tabIndex={0} aria-live="polite">
        {/* A hint that is asked for again is said again. Orca would drop the very same words. */}
        <Announced id={shown + '\u00a0'.repeat(repeats % 2)} />
      </p>
      <div class="hint-buttons">
        {trial.length > 0 && (
          <button
            class="button"
            data-meaning={shown}
            onClick={() => setRead({ words, lines: (lines + 1) % (trial.length + 1) })}
          >
            {lines === 0 ? messages.showTrial() : messages.nextStep()}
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
            {failure ? tryAgain() : move || (!next && stage === 'step') ? use : game.moreHint({ leavesWhy: false })}
          </button>
        )}
        <button class="button quiet icon" aria-label={game.closeHint()} onClick={() => send({ type: 'close-hint' })}>
          <Icon name="close" />
        </button>
      </div>
    </section>
  );
}
