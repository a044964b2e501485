import type { SharedGame } from '../../../records/share-code.ts';

type Essentials = Pick<SharedGame, 'board' | 'limit' | 'secret' | 'guesses'>;

/** A game in colors that no log holds, as a review or a short code needs it. */
export function classicGame(fields: Essentials & Partial<SharedGame>): SharedGame {
  return { strict: false, adversary: false, digits: false, race: false, ...fields };
}
