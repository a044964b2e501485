import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as messages from '../../../text/messages/ending.ts';
import { Dialog } from '../dialog.tsx';
import { Copyable } from '../share.tsx';
import './share-button.css';

const COPIED_MS = 2500;

type Delivery = 'sheet' | 'copied' | 'by-hand';

/** Call it within the press: a browser opens its sheet only then. */
async function deliver(text: string): Promise<Delivery> {
  try {
    await navigator.share({ text });
    return 'sheet';
  } catch (error) {
    // Closing the sheet is a choice. Any other error means that there is no sheet to be had.
    if ((error as Error).name === 'AbortError') return 'sheet';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'by-hand';
  }
}

interface Props {
  lines: readonly string[];
  name?: string;
  children: ComponentChildren;
}

/** Sends a message by the device's share sheet; failing that copies it; failing that shows it to be selected. */
export function ShareButton({ lines, name = '', children }: Props): VNode {
  const text = lines.join('\n');
  const [last, setLast] = useState<{ delivery: Delivery } | null>(null);
  const isSending = useRef(false);
  const isCopied = last?.delivery === 'copied';

  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setLast(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [last]);

  async function send(): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setLast({ delivery: await deliver(text) });
    isSending.current = false;
  }

  return (
    <>
      <button type="button" class={`button share-button ${name}`} data-copied={isCopied} onClick={() => void send()}>
        <span>{children}</span>
        <span aria-hidden="true">{messages.copied()}</span>
      </button>
      <span class="visually-hidden" aria-live="polite">
        {isCopied && messages.copiedAloud()}
      </span>
      {last?.delivery === 'by-hand' && (
        <Dialog title={messages.copyTitle()} onClose={() => setLast(null)}>
          <Copyable kind="result" text={text} />
        </Dialog>
      )}
    </>
  );
}
