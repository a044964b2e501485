import { GAMES } from '../../../games/cartridge/matrix.ts';
import type { CartridgeOptions } from '../../../games/cartridge/types.ts';
import { saveName } from '../../../play/save-names.ts';
import { fail, ok, type Result } from '../../../rules/result.ts';
import { checkSeed } from '../../../rules/seed.ts';
import { isIntegerIn } from '../../../rules/typed-text.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import { quote } from '../../../text/format.ts';
import { findStrayOption } from '../../platform/address.ts';

export interface CartridgeAddress {
  readonly saveName: string;
  readonly options: Partial<CartridgeOptions>;
}

/** The options of `codebreaker cartridge`, or a sentence that says what is wrong with them. */
export function readCartridgeAddress(query: URLSearchParams): Result<CartridgeAddress, string> {
  const stray = findStrayOption(query, ['game', 'seed']);
  if (stray) return fail(stray);
  const game = query.has('game') ? Number(query.get('game')) : undefined;
  if (game !== undefined && !isIntegerIn(game, 1, GAMES.length)) {
    return fail(`There is no game ${quote(query.get('game') ?? '')}. The Cartridge has games 1 to ${GAMES.length}.`);
  }
  const seed = query.get('seed') ?? undefined;
  const badSeed = seed !== undefined && checkSeed(seed);
  if (badSeed) return fail(explainInput(badSeed));
  return ok({ saveName: saveName('cartridge', { game, seed }), options: { game, seed } });
}
