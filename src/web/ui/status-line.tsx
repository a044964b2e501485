import type { VNode } from 'preact';

export interface Message {
  readonly text: string;
  /** A `spoken` message only repeats what the board shows, so it is for screen readers alone. */
  readonly tone: 'news' | 'refusal' | 'spoken';
  /** For screen readers alone, since the prompt shows the same. */
  readonly aside?: string;
  /** Tells a repeated message from the one before, so that it is announced again. */
  readonly id: number;
}

let lastId = 0;

export function say(text: string, tone: Message['tone'] = 'news'): Message {
  return { text, tone, id: ++lastId };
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
