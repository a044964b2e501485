import type { VNode } from 'preact';
import * as messages from '../../../text/messages/help-reader.ts';
import { RichText } from '../../ui/rich-text.tsx';

export function ReaderHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{messages.title()}</h2>
      <p>
        <RichText text={messages.focusMode()} />
      </p>
      <p>
        <RichText text={messages.browseMode()} />
      </p>
      <p>{messages.digits()}</p>
    </section>
  );
}
