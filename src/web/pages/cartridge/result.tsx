import type { VNode } from 'preact';
import { hasTwoPlayers, type LoggedGame } from '../../../records/log.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { review } from '../../../text/messages/game-page.ts';
import { LazyEnding } from '../../ui/ending/lazy-ending.tsx';
import './result.css';

interface Props {
  logged: LoggedGame;
  /** How the series stands. */
  scores: string;
  onNext: () => void;
  /** For Nim, whose review is a dialog. */
  onReview: () => void;
  onKeypad: () => void;
}

/** The ending: on a phone in the keypad's place, and in a larger window on the free side of the picture. */
export function Result({ logged, scores, onNext, onReview, onKeypad }: Props): VNode {
  return (
    <div class="tv-result">
      <LazyEnding logged={logged} remark={scores}>
        <button class="button primary" onClick={onNext}>
          {hasTwoPlayers(logged) ? messages.nextGame() : messages.playAgain()}
        </button>
        {logged.nim && (
          <button class="button" onClick={onReview}>
            {review()}
          </button>
        )}
        <button
          class="button icon turns-panel"
          aria-label={messages.showKeypad()}
          title={messages.showKeypad()}
          onClick={onKeypad}
        >
          <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 6h2m4 0h2m4 0h2M5 12h2m4 0h2m4 0h2M5 18h2m4 0h2m4 0h2" stroke-width="3.4" />
          </svg>
        </button>
      </LazyEnding>
    </div>
  );
}
