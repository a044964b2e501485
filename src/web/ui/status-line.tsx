import type { VNode } from 'preact';
import type { Status } from '../../text/page/status.ts';
import { playTune, type Timbre } from '../platform/sound.ts';

interface Message extends Status {
  /** Tells a repeated message from the one before, so that it is announced again. */
  readonly id: number;
}

let lastId = 0;

/** Plays the status's tune, if it has one. */
export function announce(status: Status, timbre: Timbre): Message {
  if (status.tune) playTune(status.tune, timbre);
  return { ...status, id: ++lastId };
}

interface Props {
  message: Message;
  prompt: string;
  /** The hint, which is announced as it appears. */
  children: VNode | null;
}

/** What just happened, which is announced, and what to do next, which is not. */
export function StatusLine({ message, prompt, children }: Props): VNode {
  return (
    <div class={`status-line ${message.tone}`}>
      <p>
        <span role="status">
          <strong key={message.id} class={message.tone === 'spoken' ? 'visually-hidden' : ''}>
            {message.text}
            {message.aside && <span class="visually-hidden">{` ${message.aside}`}</span>}
          </strong>
        </span>{' '}
        {message.tone !== 'refusal' && <span class="prompt">{prompt}</span>}
      </p>
      <div class="hint-area" aria-live="polite">
        {children}
      </div>
    </div>
  );
}
