import type { VNode } from 'preact';

export interface Message {
  readonly text: string;
  /** A `spoken` message only repeats what the board shows, so it is for screen readers alone. */
  readonly tone: 'news' | 'refusal' | 'spoken';
  /** Tells a repeated message from the one before, so that it is announced again. */
  readonly id: number;
}

let lastId = 0;

export function say(text: string, tone: Message['tone'] = 'news'): Message {
  return { text, tone, id: ++lastId };
}

/** What just happened, which is announced, and what to do next, which is not. */
export function StatusLine({ message, prompt }: { message: Message; prompt: string }): VNode {
  return (
    <p class={`status-line ${message.tone}`}>
      <span>
        <span role="status">
          <strong key={message.id} class={message.tone === 'spoken' ? 'visually-hidden' : ''}>
            {message.text}
          </strong>
        </span>{' '}
        {message.tone !== 'refusal' && <span class="prompt">{prompt}</span>}
      </span>
    </p>
  );
}
