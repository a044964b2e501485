import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { StorageTrouble } from '../../play/platform.ts';
import * as messages from '../../text/messages/app.ts';
import { explainTrouble } from '../../text/storage.ts';
import { pendingUpdate } from '../platform/offline.ts';
import { trouble } from '../platform/platform.ts';

/** If the reason cannot be fetched, the player is still told what happened. */
async function explain(told: StorageTrouble): Promise<string> {
  const records = 'reason' in told ? await import('../../text/records.ts').catch(() => null) : null;
  return explainTrouble(told, records?.explainRecord ?? (() => ''));
}

/** A strip above the page, so that it covers nothing. */
export function Notices(): VNode {
  const told = trouble.value;
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    if (told) void explain(told).then((words) => trouble.value === told && setText(words));
    else setText('');
  }, [told]);

  return (
    <>
      {told && text && (
        <div class="notice" role="alert">
          <p>{text}</p>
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
