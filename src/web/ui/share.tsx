import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { sharedAddress } from '../../play/shared-games.ts';
import { writeShareCode, type SharedGame } from '../../records/share-code.ts';
import './forms.css';

/** A text with a button that copies it. Where the clipboard is forbidden, the text is selected instead. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text, words: '' });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: 'Copied.' });
    } catch {
      field.current?.select();
      setOutcome({ text, words: 'It is selected. Copy it as you would any text.' });
    }
  }

  return (
    <div>
      <div class="code-field">
        <label class={text.includes('\n') ? 'field whole-line' : 'field'}>
          {label}
          <textarea ref={field} readOnly rows={text.split('\n').length + Number(text.includes('://'))} value={text} />
        </label>
        <button type="button" class="button" aria-label={`Copy the ${label.toLowerCase()}`} onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p aria-live="polite">{outcome.text === text && outcome.words}</p>
    </div>
  );
}

export function ShareLinks({ game }: { game: SharedGame }): VNode {
  return (
    <>
      <Copyable label="Link" text={new URL(`#/${sharedAddress(game)}`, location.href).href} />
      <Copyable label="Short code" text={writeShareCode(game)} />
      <p class="note">
        If this game runs on your own computer, send the short code: your friend enters it under Play with a friend.
      </p>
    </>
  );
}
