import type { VNode } from 'preact';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import type { ClassicInput } from '../../../games/classic/types.ts';
import { paletteOf, symbolOf, type Color } from '../../../rules/code.ts';
import { inListOrder } from '../../../rules/notation.ts';
import { colorTitle, pegStyleOf } from '../../../text/format.ts';
import * as messages from '../../../text/messages/classic-page.ts';
import { Peg } from '../../ui/peg.tsx';
import type { Dragging } from './drag.tsx';

interface Props {
  screen: ClassicScreen;
  send: (input: ClassicInput) => void;
  onColor: (color: Color, click: MouseEvent) => void;
  pickUp: Dragging['pickUp'];
}

export function ColorsPanel({ screen: { board, selected, crossed, notation }, send, onColor, pickUp }: Props): VNode {
  const style = pegStyleOf(notation);

  function crossByRightClick(event: MouseEvent, color: Color): void {
    event.preventDefault();
    if (event.button === 2) send({ type: 'cross', color });
  }

  return (
    <section class="colors" aria-labelledby="colors-title">
      <h2 id="colors-title">{messages.colorsHeading({ style })}</h2>
      <div class="swatches">
        {inListOrder(paletteOf(board), notation).map((color) => (
          <button
            key={color}
            class={crossed.includes(color) ? 'swatch crossed' : 'swatch'}
            aria-label={messages.swatch({
              style,
              colorName: colorTitle(color, notation),
              symbol: symbolOf(color),
              isCrossed: crossed.includes(color),
            })}
            aria-pressed={color === selected}
            onClick={(click) => onColor(color, click)}
            onContextMenu={(event) => crossByRightClick(event, color)}
            onPointerDown={(event) => pickUp(event, color)}
          >
            <Peg color={color} />
          </button>
        ))}
      </div>
      <p class="selected-window">
        <Peg color={selected} />
        <span class="visually-hidden">{messages.selectedColor({ style })} </span>
        <span class={style === 'digits' ? 'visually-hidden' : ''}>{colorTitle(selected, notation)}</span>
      </p>
    </section>
  );
}
