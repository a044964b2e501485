import type { ComponentChildren, VNode } from 'preact';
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
            Go to the home page
          </a>
        </p>
      </section>
    </Frame>
  );
}
