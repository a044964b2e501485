import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../rules/board.ts';
import { paletteOf, symbolOf } from '../../rules/code.ts';
import { inListOrder } from '../../rules/notation.ts';
import { readSymbols } from '../../rules/parse-code.ts';
import { colorNames, colorTitle, pegStyleOf } from '../../text/format.ts';
import * as messages from '../../text/messages/forms.ts';
import { asTyped } from '../../text/vocabulary.ts';
import { useNotation } from '../platform/settings.ts';
import { Announced } from './announced.tsx';
import './forms.css';
import { Icon } from './icon.tsx';
import { Peg, Pegs } from './peg.tsx';

interface Props {
  label?: string;
  board: Board;
  text: string;
  onChange: (text: string) => void;
  /** A field of the page's own, in place of the labelled one. */
  children?: VNode;
}

/** A code to type, in digits or names, or to tap in. The form that holds it reads it with `parseCode`. */
export function CodeField({ label, board, text, onChange, children }: Props): VNode {
  const notation = useNotation();
  const style = pegStyleOf(notation);
  const parsed = readSymbols(text, board, asTyped(notation));
  const code = parsed.ok ? parsed.value.slice(0, board.pegs) : '';
  const isFull = code.length === board.pegs;
  /** A screen reader echoes what is typed, but not what is tapped in. */
  const [tapped, setTapped] = useState<string | null>(null);

  function tap(next: string): void {
    setTapped(next);
    onChange(next);
  }

  return (
    <div class="code-field" style={{ '--pegs': board.pegs, '--colors': board.colors }}>
      {children ?? (
        <label class="field">
          {label}
          <input
            type="text"
            autocomplete="off"
            inputMode={style === 'digits' ? 'numeric' : 'text'}
            value={text}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </label>
      )}
      <div class="tapped-code">
        <div class="tray">
          <Pegs code={code.padEnd(board.pegs, '_')} />
        </div>
        <button
          type="button"
          class="button icon"
          aria-label={messages.erasePeg()}
          title={messages.erasePeg()}
          onClick={() => tap(code.slice(0, -1))}
        >
          <Icon name="erase" />
        </button>
      </div>
      <div class="palette" role="group" aria-label={messages.addColor({ style })}>
        {inListOrder(paletteOf(board), notation).map((color) => (
          <button
            key={color}
            type="button"
            aria-label={colorTitle(color, notation)}
            aria-disabled={isFull}
            onClick={() => isFull || tap(code + symbolOf(color))}
          >
            <Peg color={color} />
          </button>
        ))}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {tapped === text && <Announced id={colorNames(code.padEnd(board.pegs, '_'), notation)} />}
      </p>
    </div>
  );
}
