import { GAMES } from '../../games/cartridge/matrix.ts';
import type { CartridgeOptions } from '../../games/cartridge/types.ts';
import { findStrayOption, readNumberOption, type AddressRefusal } from './address-options.ts';
import { saveName } from './save-names.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { checkSeed, type BadSeed } from '../../rules/seed.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';

export interface CartridgeAddress {
  readonly saveName: string;
  readonly options: Partial<CartridgeOptions>;
}

/** The options of `codebreaker cartridge`. */
export function readCartridgeAddress(query: URLSearchParams): Result<CartridgeAddress, AddressRefusal | BadSeed> {
  const stray = findStrayOption(query, ['game', 'seed']);
  if (stray) return fail(stray);
  const game = readNumberOption(query, 'game');
  if (game !== undefined && !isIntegerIn(game, 1, GAMES.length)) {
    return fail({ code: 'no-such-game', text: query.get('game') ?? '', games: GAMES.length });
  }
  const seed = query.get('seed') ?? undefined;
  const badSeed = seed !== undefined && checkSeed(seed);
  if (badSeed) return fail(badSeed);
  return ok({ saveName: saveName('cartridge', { game, seed }), options: { game, seed } });
}
