import { useLayoutEffect } from 'preact/hooks';
import { sharedAddress, toShared } from '../../play/shared-games.ts';
import type { LoggedGame } from '../../records/log.ts';
import { gameOnScreen } from './address.ts';

/**
 * Lets Help, Statistics and this game's own review lead back here. `finished` is null until the game is over.
 * `href` is for a page whose address changes while it shows.
 */
export function useWayBack(saveName: string, finished?: () => LoggedGame | null, href?: string): void {
  useLayoutEffect(() => {
    const way = { href: href ?? location.hash };
    gameOnScreen.describe = () => {
      const logged = finished?.();
      const shared = logged && toShared(logged);
      if (!shared) return way;
      return { ...way, ending: { review: `#/${sharedAddress(shared)}`, saveName, endedAt: logged.endedAt } };
    };
    return () => delete gameOnScreen.describe;
  }, [saveName, href]);
}
