import { openClassic } from '../../../play/classic-session.ts';
import { sharedOpening } from '../../../play/shared-games.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { playWithSaves } from '../saved-play.ts';
import { classicView } from './view.ts';
import * as messages from '../../../text/messages/terminal-sharing.ts';

/** A finished game opens in its review, and a friend's code in a save of its own. */
export function openShared(game: SharedGame): Promise<void> {
  return playWithSaves((stage, platform, places) => {
    if (game.guesses.length > 0) return places.review(game);
    const { saveName, opening } = sharedOpening(game);
    const session = openClassic(platform, saveName, opening);
    stage.open(classicView(stage, session, places, { title: messages.friendTitle(), occasion: 'friend' }));
  });
}
