import type { ComponentChildren, VNode } from 'preact';
import * as messages from '../../text/messages/app.ts';
import { Frame } from './frame.tsx';

interface Props {
  title: string;
  message: string;
  /** The best way on; Home is always offered. */
  children?: ComponentChildren;
}

export function Problem({ title, message, children }: Props): VNode {
  return (
    <Frame title={title} kind="sheet">
      <section class="card problem">
        <p>{message}</p>
        <p class="actions">
          {children}
          <a class={children ? 'button' : 'button primary'} href="#/">
            {messages.goHome()}
          </a>
        </p>
      </section>
    </Frame>
  );
}

/** For a page that could not be fetched, or that crashed. */
export const FailedPage = (): VNode => (
  <Problem title={messages.failedPageTitle()} message={messages.failedPage()}>
    <button class="button primary" onClick={() => location.reload()}>
      {messages.tryAgain()}
    </button>
  </Problem>
);
