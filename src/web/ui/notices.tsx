import type { VNode } from 'preact';
import * as messages from '../../text/messages/app.ts';
import { explainTrouble } from '../../text/storage.ts';
import { pendingUpdate } from '../platform/offline.ts';
import { trouble } from '../platform/platform.ts';

/** A strip above the page, so that it covers nothing. */
export function Notices(): VNode {
  return (
    <>
      {trouble.value && (
        <div class="notice" role="alert">
          <p>{explainTrouble(trouble.value)}</p>
          <button class="button" onClick={() => (trouble.value = null)}>
            {messages.ok()}
          </button>
        </div>
      )}
      {pendingUpdate.value && (
        <aside class="notice" aria-label={messages.updateNotice()} aria-live="polite">
          <p>{messages.updateReady()}</p>
          <button class="button primary" onClick={pendingUpdate.value}>
            {messages.updateNow()}
          </button>
          <button class="button" onClick={() => (pendingUpdate.value = null)}>
            {messages.updateLater()}
          </button>
        </aside>
      )}
    </>
  );
}
