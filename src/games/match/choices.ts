// What a host may choose. A command's help names these, so they load no library.
import { GAMES } from '../cartridge/matrix.ts';

export const MIN_SECONDS = 10;
export const MAX_SECONDS = 3600;

export const TWO_PLAYER_GAMES: readonly number[] = GAMES.flatMap(({ players }, index) =>
  players === 2 ? [index + 1] : [],
);
