import type { VNode } from 'preact';
import type { CodeScreen } from '../../../games/cartridge/screen.ts';
import { otherSeat } from '../../../games/cartridge/types.ts';
import type { Answer } from '../../../rules/score.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { ADVANCE, BlockDigits } from './block-digits.tsx';

// In the picture's units, of which it has 320 by 240.
const LEFT = 16;
const BLOCK = 5.4;
const SECRET_TOP = 36;
const ROWS_TOP = 55;
const ROWS_HEIGHT = 182;
const TALLEST_ROW = ROWS_HEIGHT / 8;
const THINNEST_ROW = 6;
const LINE_PITCH = 13;
const MARKS_WIDTH = 78;

function Lines({ black, white, x, y, height }: Answer & { x: number; y: number; height: number }): VNode {
  return (
    <>
      {Array.from({ length: black + white }, (_, index) => (
        <rect
          key={index}
          class={index < black ? 'line-black' : 'line-white'}
          x={x + index * LINE_PITCH}
          y={y}
          width={7}
          height={height}
        />
      ))}
    </>
  );
}

function Typing({ screen: { entry, cursor }, y, height }: { screen: CodeScreen; y: number; height: number }): VNode {
  const x = cursor && LEFT + (cursor - 1) * ADVANCE * BLOCK;
  return (
    <>
      <BlockDigits name="bright" text={entry ?? ''} x={LEFT} y={y} block={BLOCK} height={height} />
      {x && <rect key={x} class="tv-cursor" x={x - 1} y={y - 1} width={3 * BLOCK + 2} height={height + 2} />}
    </>
  );
}

function Legend(): VNode {
  return (
    <>
      <Lines black={1} white={0} x={196} y={200} height={11} />
      <text x={207} y={209.5}>
        {messages.rightPlace()}
      </text>
      <Lines black={0} white={1} x={196} y={217} height={11} />
      <text x={207} y={226.5}>
        {messages.wrongPlace()}
      </text>
    </>
  );
}

export function CodePicture({ screen }: { screen: CodeScreen }): VNode {
  const { rows, limit, secret, phase } = screen;
  const used = rows.length + (phase === 'play' ? 1 : 0);
  // Rows still to come give up their height, so that the guesses are as large as they can be on a phone.
  const pitch = Math.min(TALLEST_ROW, (ROWS_HEIGHT - (limit - used) * THINNEST_ROW) / used);
  const sparePitch = (ROWS_HEIGHT - used * pitch) / Math.max(1, limit - used);
  const height = pitch * 0.7;
  const pegs = (secret ?? screen.entry ?? '').length;
  const width = (pegs * ADVANCE - 1) * BLOCK;
  const rowTop = (index: number): number =>
    ROWS_TOP + Math.min(index, used) * pitch + Math.max(0, index - used) * sparePitch;

  return (
    <>
      {Array.from({ length: limit }, (_, index) => (
        <rect
          key={index}
          class="tv-row"
          x={LEFT - 5}
          y={rowTop(index) - pitch * 0.11}
          width={width + MARKS_WIDTH}
          height={rowTop(index + 1) - rowTop(index) - 1.5}
        />
      ))}
      {rows.map((clue, index) => (
        <g key={index}>
          <BlockDigits text={clue.guess} x={LEFT} y={rowTop(index)} block={BLOCK} height={height} />
          <Lines black={clue.black} white={clue.white} x={LEFT + width + 18} y={rowTop(index)} height={height} />
        </g>
      ))}
      {phase === 'play' && <Typing screen={screen} y={rowTop(rows.length)} height={height} />}
      {phase === 'setup' && screen.turn && (
        <>
          <Typing screen={screen} y={10} height={20} />
          <text class="tv-banner bright" x={20} y={128}>
            {messages.lookAway({ seat: otherSeat(screen.turn) })}
          </text>
        </>
      )}
      {secret && (
        <>
          <rect class="tv-plate" x={LEFT - 5} y={SECRET_TOP - 3} width={width + MARKS_WIDTH} height={17} />
          <BlockDigits name="bright" text={secret} x={LEFT} y={SECRET_TOP} block={BLOCK} height={11} />
          <text x={LEFT + width + 18} y={SECRET_TOP + 9.5}>
            {messages.theCode()}
          </text>
        </>
      )}
      <Legend />
    </>
  );
}
