// Draws a screen, and knows nothing of where it came from.
import type { VNode } from 'preact';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { Seat } from '../../../games/cartridge/types.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { announceWinner, captionCorner } from '../../../text/cartridge.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { Digits } from './block-digits.tsx';
import { CodePicture, Legend } from './code-picture.tsx';
import type { Send } from './keyboard.ts';
import { NimStacks } from './nim-stacks.tsx';
import './television.css';
import './code-picture.css';
import './nim-stacks.css';
import { Transcript } from './transcript.tsx';

function Corner({ seat, screen }: { seat: Seat; screen: CartridgeScreen }): VNode {
  const secret = seat === 'left' && screen.kind === 'codebreaker' && screen.phase === 'setup' ? screen.entry : null;
  const text = secret ?? String(screen[seat]);
  return (
    <div class={`corner ${seat} ${secret ? 'typing' : ''}`} style={{ '--length': text.length }} aria-hidden="true">
      <Digits key={secret ? '' : text} text={text} cursor={secret ? screen.cursor : null} />
      {!secret && captionCorner(seat, screen)}
    </div>
  );
}

function Title({ game }: { game: number }): VNode {
  const { family, name, players, how } = describeGame(game);
  return (
    <div class="tv-title" aria-hidden="true">
      <p class="tv-banner">{name}</p>
      <b>{family}</b>
      <p>{messages.choiceDetail({ players, how })}</p>
    </div>
  );
}

interface Props {
  screen: CartridgeScreen;
  /** Takes the keys that a tap on a Nim object stands for. */
  send: Send;
  /** Remarks for the foot of the picture. */
  notes: readonly string[];
  /** In place of the words across the picture, which are for two players at one screen. */
  banner?: string;
}

export function Television({ screen, send, notes, banner }: Props): VNode {
  const { game, kind, phase, turn, winner, tv } = screen;
  const variant = variantOf(game);
  return (
    <section class="television" aria-label={messages.television()}>
      <div class={`picture ${variant.kind} ${tv} in-${phase} for-${variant.players}`}>
        <Corner seat="left" screen={screen} />
        {kind !== 'select' && <Corner seat="right" screen={screen} />}
        <Transcript screen={screen} />
        {screen.kind === 'codebreaker' && <CodePicture screen={screen} banner={banner} />}
        {screen.kind === 'nim' && <NimStacks screen={screen} send={send} />}
        {kind === 'nim' && winner && (
          <p class="tv-banner" aria-hidden="true">
            {banner ?? announceWinner(winner, screen)}
          </p>
        )}
        <Title key={game} game={game} />
        {turn && variant.players === 2 && (
          <p key={turn} class={`turn-line ${turn}`} aria-hidden="true">
            <i class={turn === 'right' ? 'line-white' : 'line-black'} />
            {messages.turnLine({ seat: turn })}
          </p>
        )}
        <p class="tv-notes">
          {kind === 'codebreaker' && <Legend />}
          {kind === 'nim' && <span>{describeGame(game).name}</span>}
          {notes.map((note) => (
            <b key={note}>{note}</b>
          ))}
        </p>
      </div>
    </section>
  );
}
