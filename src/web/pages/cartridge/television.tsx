import type { VNode } from 'preact';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { Seat } from '../../../games/cartridge/types.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { announceWinner, captionCorner } from '../../../text/cartridge.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { helped } from '../../../text/messages/game-page.ts';
import { ADVANCE, BlockDigits } from './block-digits.tsx';
import { CodePicture } from './code-picture.tsx';
import { NimStacks } from './nim-stacks.tsx';
import './television.css';
import { Transcript } from './transcript.tsx';
import type { Send } from './keyboard.ts';

function Corner({ seat, screen }: { seat: Seat; screen: CartridgeScreen }): VNode {
  const text = String(screen[seat] ?? '');
  const blocks = text.length * ADVANCE - 1;
  // A long score gets narrower, so that it never runs into the stacks or off the picture.
  const isNim = screen.kind === 'nim';
  const block = Math.min(6, (isNim ? 42 : 80) / blocks);
  const edge = isNim ? 11 : 16;
  const labelInset = isNim ? edge : edge + blocks * block + 7;
  const isLeft = seat === 'left';
  return (
    <>
      <BlockDigits text={text} x={isLeft ? edge : 320 - edge - blocks * block} y={9} block={block} height={19} />
      <text x={isLeft ? labelInset : 320 - labelInset} y={isNim ? 41 : 23} text-anchor={isLeft ? 'start' : 'end'}>
        {captionCorner(seat, screen)}
      </text>
    </>
  );
}

function TurnLine({ turn }: { turn: Seat }): VNode {
  const x = turn === 'right' ? 302 : 272;
  return (
    <>
      <rect class={turn === 'right' ? 'line-white' : 'line-black'} x={x} y={72} width={7} height={96} />
      <text x={turn === 'right' ? 310 : x + 3.5} y={182} text-anchor={turn === 'right' ? 'end' : 'middle'}>
        {messages.turnLine({ seat: turn })}
      </text>
    </>
  );
}

function Title({ game }: { game: number }): VNode {
  const { family, name, players, how } = describeGame(game);
  return (
    <g text-anchor="middle">
      <text class="tv-title bright" x={160} y={108}>
        {name}
      </text>
      <text class="tv-subtitle" x={160} y={138}>
        {family}
      </text>
      <text class="tv-detail" x={160} y={172}>
        {how}
      </text>
      <text class="tv-detail" x={160} y={192}>
        {players}
      </text>
    </g>
  );
}

function NimCaptions({ screen, misere }: { screen: CartridgeScreen; misere: boolean }): VNode {
  return (
    <>
      {screen.winner && (
        <text class="tv-banner bright" x={160} y={128} text-anchor="middle">
          {announceWinner(screen.winner, screen)}
        </text>
      )}
      <text text-anchor="end">
        {messages
          .lastOne({ misere })
          .split('\n')
          .map((line, index) => (
            <tspan key={index} x={309} y={215 + 13 * index}>
              {line}
            </tspan>
          ))}
      </text>
    </>
  );
}

export function Television({
  screen,
  send,
  isHelped,
}: {
  screen: CartridgeScreen;
  send: Send;
  isHelped: boolean;
}): VNode {
  const variant = variantOf(screen.game);
  const isTypingSecret = screen.kind === 'codebreaker' && screen.phase === 'setup';
  return (
    <section class="television" aria-label={messages.television()}>
      <div class={`picture ${variant.kind} ${screen.tv}`}>
        <svg viewBox="0 0 320 240" aria-hidden="true">
          {!isTypingSecret && <Corner seat="left" screen={screen} />}
          {screen.kind === 'select' ? <Title game={screen.game} /> : <Corner seat="right" screen={screen} />}
          {screen.kind === 'codebreaker' && <CodePicture screen={screen} />}
          {screen.kind === 'nim' && <NimCaptions screen={screen} misere={variant.kind === 'nim' && variant.misere} />}
          {isHelped && (
            <text class="bright" x={309} y={58} text-anchor="end">
              {helped()}
            </text>
          )}
          {screen.turn && variant.players === 2 && <TurnLine turn={screen.turn} />}
        </svg>
        <Transcript screen={screen} />
        {isHelped && <p class="visually-hidden">{messages.isHelped()}</p>}
        {screen.kind === 'nim' && <NimStacks screen={screen} send={send} />}
      </div>
    </section>
  );
}
