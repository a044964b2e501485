import type { VNode } from 'preact';
import type { Status } from '../../text/page/status.ts';
import { playTune, type Timbre } from '../platform/sound.ts';
import { useHeld } from './announced.tsx';

interface Message extends Status {
  /** Tells a repeated message from the one before, so that it is announced again. */
  readonly id: number;
  /** The last message that came while a dialog hid the page from a screen reader. */
  readonly lastCovered?: number;
}

/** A plain space at either end of an element is lost. */
const GAP = '\u00a0';

let lastId = 0;
let lastCovered = 0;

/** Plays the status's tune, if it has one. */
export function announce(status: Status, timbre: Timbre): Message {
  if (status.tune) playTune(status.tune, timbre);
  lastId++;
  if (document.querySelector('dialog')) lastCovered = lastId;
  return { ...status, id: lastId, lastCovered };
}

interface Props {
  message: Message;
  prompt: string;
  /** The hint, which announces its own words. */
  children: VNode | null;
}

/** What just happened, which is announced, and what to do next, which is not. */
export function StatusLine({ message, prompt, children }: Props): VNode {
  const isHeld = useHeld(message.lastCovered);
  return (
    <div class={`status-line ${message.tone}`}>
      <p>
        <span role="status">
          <strong
            key={isHeld ? -1 : message.id}
            aria-hidden={isHeld}
            class={message.tone === 'spoken' ? 'visually-hidden' : ''}
          >
            {/* The gap varies, since Orca drops a message that is the same as the last. */}
            {message.text + GAP.repeat((message.aside ? 1 : 0) + (message.id % 2))}
            {message.aside && <span class="visually-hidden">{message.aside}</span>}
          </strong>
        </span>{' '}
        {message.tone !== 'refusal' && (
          <span class="prompt" aria-hidden={`${message.text}${message.aside}`.includes(prompt)}>
            {prompt}
          </span>
        )}
      </p>
      <div class="hint-area">{children}</div>
    </div>
  );
}
