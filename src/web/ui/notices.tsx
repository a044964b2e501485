import type { VNode } from 'preact';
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
            OK
          </button>
        </div>
      )}
      {pendingUpdate.value && (
        <aside class="notice" aria-label="Update" aria-live="polite">
          <p>A new version is ready. Your game will be kept.</p>
          <button class="button primary" onClick={pendingUpdate.value}>
            Update
          </button>
          <button class="button" onClick={() => (pendingUpdate.value = null)}>
            Later
          </button>
        </aside>
      )}
    </>
  );
}
