import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { explainAddressOf, playAddress } from '../../../play/puzzles/address.ts';
import { readTypedPuzzle } from '../../../play/puzzles/typed-puzzle.ts';
import { MAX_COLORS, MIN_COLORS } from '../../../rules/board.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { explainPuzzleOptions } from '../../../text/puzzles.ts';
import { asTyped } from '../../../text/vocabulary.ts';
import { settings } from '../../platform/settings.ts';
import { Toggle } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';

const COLOR_COUNTS = Array.from({ length: MAX_COLORS - MIN_COLORS + 1 }, (_, index) => MAX_COLORS - index);

const EXAMPLE = ['682:1,0', '614:0,1', '206:0,2'].join('\n');

/** It outlasts the page, so that clues which turn out not to be a puzzle can be corrected. */
let typed = { text: '', colors: MAX_COLORS, repeats: true };

export function OwnPuzzle(): VNode {
  const [{ text, colors, repeats }, show] = useState(typed);
  const change = (fields: Partial<typeof typed>): void => show((typed = { ...typed, ...fields }));
  const addressOf = useRef(playAddress);
  // Read once, or emptying the field would fold the form away.
  const [isBegun] = useState(text !== '');

  function open(): string | null {
    const [{ palette, marks } = {}, toAddress] = [settings.value.notation, addressOf.current];
    addressOf.current = playAddress;
    const position = readTypedPuzzle(text, { colors, repeats, ...asTyped({ palette, marks }) });
    if (!position.ok) return explainPuzzleOptions(position.error, { pegs: 'digits' });
    location.hash = `#/${toAddress(position.value)}`;
    return null;
  }

  const explain = (
    <button class="button" onClick={() => (addressOf.current = explainAddressOf)}>
      {messages.ownExplain()}
    </button>
  );
  return (
    <details class="card" open={isBegun}>
      <summary>{messages.ownTitle()}</summary>
      <Form action={messages.ownPlay()} onSubmit={open} extra={explain}>
        <label class="field">
          {messages.ownClues()}
          <textarea
            rows={3}
            placeholder={EXAMPLE}
            value={text}
            spellcheck={false}
            aria-describedby="own-example"
            onInput={(event) => change({ text: event.currentTarget.value })}
          />
        </label>
        <p id="own-example" class="note">
          {messages.ownExample()}
        </p>
        <label class="field">
          {messages.ownSymbols()}
          <select value={colors} onChange={(event) => change({ colors: Number(event.currentTarget.value) })}>
            {COLOR_COUNTS.map((count) => (
              <option key={count} value={count}>
                {messages.ownSymbolRange({ colors: count })}
              </option>
            ))}
          </select>
        </label>
        <Toggle label={messages.ownRepeats()} isOn={repeats} onChange={(isOn) => change({ repeats: isOn })} />
      </Form>
    </details>
  );
}
