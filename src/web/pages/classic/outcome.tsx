import type { ComponentChildren, VNode } from 'preact';
import { sharedAddress, toShared } from '../../../play/shared-games.ts';
import { isWon, type LoggedGame } from '../../../records/log.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import * as game from '../../../text/messages/game-page.ts';

/** Takes the place of the tools, so that it covers nothing and is not under a finger that has just pressed Guess. */
export function Outcome({ logged, children }: { logged: LoggedGame; children: ComponentChildren }): VNode {
  const shared = toShared(logged);
  return (
    <section class={isWon(logged) ? 'outcome won' : 'outcome'} aria-labelledby="outcome-title">
      <h2 id="outcome-title">{isWon(logged) ? messages.cracked() : messages.gameOver()}</h2>
      {children}
      {shared && (
        <a class="button" href={`#/${sharedAddress(shared)}`}>
          {game.review()}
        </a>
      )}
    </section>
  );
}
