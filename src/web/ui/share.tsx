import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { publicAddress } from '../../play/public-address.ts';
import { sharedAddress } from '../../play/shared-games.ts';
import { writeShareCode, type SharedGame } from '../../records/share-code.ts';
import * as messages from '../../text/messages/forms.ts';
import './forms.css';

/** A text with a button that copies it. Where the clipboard is forbidden, the text is selected instead. */
export function Copyable({ kind, text }: { kind: 'link' | 'code' | 'result'; text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text, words: '' });

  // Without `field-sizing`, as in most Safaris, the field would hide the end of a text that wraps.
  useEffect(() => {
    const { style, scrollHeight, clientHeight, offsetHeight } = field.current!;
    if (scrollHeight > clientHeight) style.minHeight = `${scrollHeight + offsetHeight - clientHeight}px`;
  }, [text]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: messages.copied() });
    } catch {
      field.current?.select();
      setOutcome({ text, words: messages.selectedInstead() });
    }
  }

  return (
    <div>
      <div class="code-field">
        <label class={text.includes('\n') ? 'field whole-line' : 'field'}>
          {messages.copyableName({ kind })}
          <textarea ref={field} readOnly rows={text.split('\n').length + Number(text.includes('://'))} value={text} />
        </label>
        <button type="button" class="button" aria-label={messages.copyAction({ kind })} onClick={() => void copy()}>
          {messages.copy()}
        </button>
      </div>
      <p aria-live="polite">{outcome.text === text && outcome.words}</p>
    </div>
  );
}

export const thisHome = (): { address: string | null } => ({ address: publicAddress(location.href) });

export function Links({ address, code }: { address: string; code: string }): VNode {
  const { address: home } = thisHome();
  return (
    <>
      <Copyable kind="link" text={new URL(`#/${address}`, home ?? new URL(location.pathname, location.href)).href} />
      <Copyable kind="code" text={code} />
      {!home && <p class="note">{messages.sendShortCode()}</p>}
    </>
  );
}

export function ShareLinks({ game }: { game: SharedGame }): VNode {
  return <Links address={sharedAddress(game)} code={writeShareCode(game)} />;
}
