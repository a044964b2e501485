import { useEffect } from 'preact/hooks';
import type { Session } from '../../play/saved-game.ts';
import { lastGame } from './last-game.ts';
import { watchRecord } from './platform.ts';

/** Stops a game's timer while it is out of view, and follows its moves in other tabs. */
export function useSession(session: Session, saveName: string, onRefresh: () => void): void {
  useEffect(() => {
    // A replay belongs to the review that it came from.
    if (!saveName.includes('&row=')) lastGame.href = location.hash;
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
