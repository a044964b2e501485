import type { VNode } from 'preact';
import { variantOf, type CodeVariant } from '../../../games/cartridge/matrix.ts';
import { MASK, type CodeScreen } from '../../../games/cartridge/screen.ts';
import { otherSeat } from '../../../games/cartridge/types.ts';
import type { Answer } from '../../../rules/score.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { Digits } from './block-digits.tsx';

function Lines({ black, white }: Answer): VNode {
  return (
    <span class="lines">
      {Array.from({ length: black + white }, (_, index) => (
        <i key={index} class={index < black ? 'line-black' : 'line-white'} style={{ '--n': index }} />
      ))}
    </span>
  );
}

export function Legend(): VNode {
  return (
    <span class="tv-legend" aria-hidden="true">
      <i class="line-black" />
      <bdi>{messages.rightPlace()}</bdi>
      <i class="line-white" />
      <bdi>{messages.wrongPlace()}</bdi>
    </span>
  );
}

/** The secret under its cover, and a row for each guess that is allowed. */
export function CodePicture({ screen, banner }: { screen: CodeScreen; banner?: string }): VNode {
  const { rows, limit, secret, phase, entry, cursor, turn, winner } = screen;
  if (phase === 'setup') {
    return (
      <p class="tv-banner" aria-hidden="true">
        {banner ?? messages.lookAway({ seat: otherSeat(turn!) })}
      </p>
    );
  }
  // A live duel can be given up before it has a secret.
  const { pegs } = (variantOf(screen.game) as CodeVariant).board;
  return (
    <div class="tv-rows" style={{ '--pegs': pegs, '--used': rows.length + (secret ? 1 : 2) }} aria-hidden="true">
      <div key={phase} class={secret ? 'tv-plate open' : 'tv-plate'}>
        <b />
        <Digits text={secret ?? MASK.repeat(pegs)} />
        {messages.theCode()}
      </div>
      {Array.from({ length: limit }, (_, index) => {
        const clue = rows[index];
        const code = clue?.guess ?? (index === rows.length && entry);
        const look = clue ? (winner && index === rows.length - 1 ? 'played won' : 'played') : code ? 'typing' : 'spare';
        return (
          <div key={index} class={`tv-row ${look}`}>
            {code && <b>{index + 1}</b>}
            {code && <Digits text={code} cursor={clue ? null : cursor} />}
            {clue && <Lines {...clue} />}
          </div>
        );
      })}
    </div>
  );
}
