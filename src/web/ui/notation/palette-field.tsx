import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { symbolOf } from '../../../rules/code.ts';
import { COLOR_IDS, MAX_PALETTE, MIN_PALETTE, type ColorId } from '../../../rules/notation.ts';
import { colorTitle } from '../../../text/format.ts';
import * as messages from '../../../text/messages/notation-page.ts';

/** Far apart under simulated protanopia, deuteranopia and tritanopia; the first six most of all. */
const DISTINCT: readonly ColorId[] = [
  'black',
  'white',
  'orange',
  'purple',
  'brown',
  'teal',
  'cyan',
  'gray',
  'navy',
  'yellow',
];

const nameOf = (id: ColorId): string => colorTitle(1, { palette: [id] });

interface Props {
  palette?: readonly ColorId[];
  onChange: (palette: readonly ColorId[] | undefined) => void;
}

/** Colors are numbered in the order in which they are tapped. */
export function PaletteField({ palette = [], onChange }: Props): VNode {
  // One color is not yet a palette, so the settings cannot hold it.
  const [first, setFirst] = useState<readonly ColorId[]>([]);
  const chosen = palette.length > 0 ? palette : first;
  const isFull = chosen.length === MAX_PALETTE;

  function choose(next: readonly ColorId[]): void {
    setFirst(next.length < MIN_PALETTE ? next : []);
    onChange(next.length < MIN_PALETTE ? undefined : next);
  }

  return (
    <fieldset class="palette-field">
      <legend>{messages.ownColors()}</legend>
      <p class="note" role="status">
        {isFull ? messages.paletteFull() : messages.paletteState({ colors: chosen.length })}
      </p>
      <div class="color-choices" style={{ '--letters': Math.max(...COLOR_IDS.map((id) => nameOf(id).length)) }}>
        {COLOR_IDS.map((id) => {
          const color = chosen.indexOf(id) + 1;
          const colorName = nameOf(id);
          return (
            <button
              key={id}
              type="button"
              aria-label={color ? messages.chosenColor({ colorName, digit: symbolOf(color) }) : colorName}
              aria-pressed={color > 0}
              aria-disabled={isFull && !color}
              onClick={() => (color ? choose(chosen.toSpliced(color - 1, 1)) : isFull || choose([...chosen, id]))}
            >
              <span class="socket" aria-hidden="true">
                <span class="peg" data-color={id}>
                  {symbolOf(color)}
                </span>
              </span>
              {colorName}
            </button>
          );
        })}
      </div>
      <p class="actions">
        <button type="button" class="button" onClick={() => choose([])}>
          {messages.standardColors()}
        </button>
        <button type="button" class="button" onClick={() => choose(DISTINCT)}>
          {messages.distinctColors()}
        </button>
      </p>
    </fieldset>
  );
}
