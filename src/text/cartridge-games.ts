import { variantOf } from '../games/cartridge/matrix.ts';
import type { Seat } from '../games/cartridge/types.ts';
import * as messages from './messages/cartridge-games.ts';

export interface GameDescription {
  /** What games of one family share: `3 digits from 1 to 6`. */
  readonly family: string;
  /** What sets this game apart in its family: `Race`. */
  readonly name: string;
  readonly players: string;
  /** How it is played, in one short sentence. */
  readonly how: string;
}

export function describeGame(game: number): GameDescription {
  const variant = variantOf(game);
  const players = messages.playerCount(variant);
  if (variant.kind === 'nim') {
    const name = messages.nimName({ lastLoses: variant.misere });
    return { family: messages.nimFamily(variant), name, players, how: messages.nimHow(variant) };
  }
  const family = messages.codeFamily({ digits: variant.board.pegs, highest: variant.board.colors });
  return { family, name: messages.codeName(variant), players, how: messages.codeHow(variant) };
}

/** `Game 2: Race, 3 digits from 1 to 6, 2 players` */
export const titleGame = (game: number): string => messages.title({ game, ...describeGame(game) });

/** `Game 2: Race, 3 digits from 1 to 6` */
export const titleBriefly = (game: number): string => messages.shortTitle({ game, ...describeGame(game) });

/** Who sits at a keypad, as the catalog's `player` tells them apart. */
export function playerAt(seat: Seat, game: number): Seat | 'you' | 'computer' {
  if (variantOf(game).players === 2) return seat;
  return seat === 'left' ? 'you' : 'computer';
}
