import type { VNode } from 'preact';
import type { ClassicScreen } from '../../games/classic/screen.ts';
import { countGuesses } from '../../text/words.ts';

/** Takes the place of the tools, so that it covers nothing and is not under a finger that has just pressed Guess. */
export function Outcome({ screen: { status, rows }, onAgain }: { screen: ClassicScreen; onAgain: () => void }): VNode {
  return (
    <section class={`outcome ${status}`} aria-labelledby="outcome-title">
      <h2 id="outcome-title">{status === 'won' ? 'Cracked!' : 'Not this time'}</h2>
      <p>{countGuesses(rows.length)}</p>
      <button class="button primary" onClick={onAgain}>
        Play again
      </button>
    </section>
  );
}
