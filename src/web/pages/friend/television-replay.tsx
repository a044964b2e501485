import type { VNode } from 'preact';
import * as messages from '../../../text/messages/app.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Problem } from '../../ui/problem.tsx';

function Failed(): VNode {
  return (
    <Problem title={messages.failedPageTitle()} message={messages.failedPage()}>
      <button class="button primary" onClick={() => location.reload()}>
        {messages.tryAgain()}
      </button>
    </Problem>
  );
}

/** The Cartridge is fetched only for a replay, so that a friend's code does not wait for it. */
export const TelevisionReplay = onDemand(
  async () => (await import('../cartridge/cartridge-page.tsx')).CartridgeGame,
  Failed,
);
