import { useLayoutEffect } from 'preact/hooks';
import type { LoggedGame } from '../../records/log.ts';
import { gameOnScreen } from './address.ts';

/** Only a finished game has a review, and the link to it needs this module too, so it is here in time. */
let sharing: typeof import('../../play/shared-games.ts') | undefined;

/**
 * Lets Help, Statistics and this game's own review lead back here. `finished` is null until the game is over.
 * `href` is for a page whose address changes while it shows.
 */
export function useWayBack(saveName: string, finished?: () => LoggedGame | null, href?: string): void {
  useLayoutEffect(() => {
    if (sharing || !finished?.()) return;
    import('../../play/shared-games.ts').then(
      (loaded) => (sharing = loaded),
      () => {},
    );
  });

  useLayoutEffect(() => {
    const way = { href: href ?? location.hash };
    gameOnScreen.describe = () => {
      const logged = finished?.();
      const shared = logged && sharing?.toShared(logged);
      if (!shared) return way;
      return { ...way, ending: { review: `#/${sharing!.sharedAddress(shared)}`, saveName, endedAt: logged.endedAt } };
    };
    return () => delete gameOnScreen.describe;
  }, [saveName, href]);
}
