import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/saved-game.ts';
import { sharedAddress, toShared } from '../../play/shared-games.ts';
import type { LoggedGame } from '../../records/log.ts';
import { gameOnScreen } from './address.ts';
import { watchRecord } from './platform.ts';

/** Lets Help, Statistics and this game's own review lead back here. `finished` is null until the game is over. */
export function useWayBack(saveName: string, finished?: () => LoggedGame | null): void {
  useLayoutEffect(() => {
    const href = location.hash;
    gameOnScreen.describe = () => {
      const logged = finished?.();
      const shared = logged && toShared(logged);
      if (!shared) return { href };
      return { href, ending: { review: `#/${sharedAddress(shared)}`, saveName, endedAt: logged.endedAt } };
    };
    return () => delete gameOnScreen.describe;
  }, []);
}

/** Stops a game's timer while it is out of view, and follows its moves in other tabs. */
export function useSession(session: Session, saveName: string, onRefresh: () => void): void {
  useWayBack(saveName, session.finished);
  useEffect(() => {
    const followVisibility = (): void => session.setInView(!document.hidden);
    followVisibility();
    document.addEventListener('visibilitychange', followVisibility);
    const stopWatching = watchRecord(saveName, () => {
      session.refresh();
      onRefresh();
    });
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      stopWatching();
      session.setInView(false);
    };
  }, []);
}
