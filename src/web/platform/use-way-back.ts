import { useLayoutEffect } from 'preact/hooks';
import type { LoggedGame } from '../../records/log.ts';
import { gameOnScreen, type WayBack } from './address.ts';

/** Only a finished game has a review, and the link to it needs this module too, so it is here in time. */
let sharing: typeof import('../../play/shared-games.ts') | undefined;

interface Game extends Pick<WayBack, 'topic'> {
  /** Gives null until the game is over. */
  readonly finished?: () => LoggedGame | null;
  /** For a page whose address changes while it shows. */
  readonly href?: string;
}

/** Lets Help, Statistics and this game's own review lead back here. */
export function useWayBack(saveName: string, { finished, href, topic }: Game): void {
  useLayoutEffect(() => {
    if (sharing || !finished?.()) return;
    import('../../play/shared-games.ts').then(
      (loaded) => (sharing = loaded),
      () => {},
    );
  });

  useLayoutEffect(() => {
    const way = { href: href ?? location.hash, topic };
    gameOnScreen.describe = () => {
      const logged = finished?.();
      const shared = logged && sharing?.toShared(logged);
      if (!shared) return way;
      return { ...way, ending: { review: `#/${sharing!.sharedAddress(shared)}`, saveName, endedAt: logged.endedAt } };
    };
    return () => delete gameOnScreen.describe;
  }, [saveName, href, topic]);
}
