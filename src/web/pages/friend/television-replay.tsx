import { onDemand } from '../../ui/on-demand.tsx';
import { FailedPage } from '../../ui/problem.tsx';

/** The Cartridge is fetched only for a replay, so that a friend's code does not wait for it. */
export const TelevisionReplay = onDemand(
  async () => (await import('../cartridge/cartridge-page.tsx')).CartridgeGame,
  FailedPage,
);
