import { isGradable, type LoggedGame } from '../records/log.ts';
import { writeShareCode, type SharedGame } from '../records/share-code.ts';
import { saveName, type NamedOpening } from './saves/save-names.ts';

type Essentials = Pick<SharedGame, 'board' | 'limit' | 'secret' | 'guesses'>;

/** A game in colors that no log holds, as a review or a short code needs it. */
export function classicGame(fields: Essentials & Partial<SharedGame>): SharedGame {
  return { strict: false, adversary: false, digits: false, race: false, ...fields };
}

/** What a review or a link needs of a logged game. Null for Nim and for a puzzle. */
export function toShared(logged: LoggedGame): SharedGame | null {
  return logged.round ? { ...logged.round, digits: logged.game !== undefined, race: !isGradable(logged) } : null;
}

/** The address, after `#/`, of a friend's code or of a finished game's review; with a row, of a replay from there. */
export function sharedAddress(game: SharedGame, row?: number): string {
  return saveName('open', { code: writeShareCode(game), row });
}

/** A friend's code, or with a row from 1, a finished game to be played again from that row. */
export function sharedOpening(game: SharedGame, row?: number): NamedOpening {
  const { board, limit, strict, adversary, easy, notation, secret, guesses } = game;
  const rules = { board, guesses: limit, strict, adversary, easy, notation, secret: adversary ? undefined : secret };
  const origin = row === undefined ? 'friend' : 'replay';
  return {
    saveName: sharedAddress(game, row),
    opening: { ...rules, origin, played: guesses.slice(0, (row ?? 1) - 1) },
  };
}
