import { GAMES } from '../games/cartridge/matrix.ts';
import { canReplay } from '../records/cartridge-save.ts';
import { canBeContinued } from '../records/saves.ts';
import { writeShareCode, type SharedGame } from '../records/share-code.ts';
import { sameBoard } from '../rules/board.ts';
import type { CartridgeSetup } from './cartridge.ts';
import type { Store } from './platform.ts';
import { findSave } from './saves/games-under-way.ts';
import { saveName } from './saves/save-names.ts';
import { sharedAddress } from './shared-games.ts';

function isUnderWay(store: Store, name: string): boolean {
  const save = findSave(store, name);
  return save !== null && canBeContinued(save);
}

/**
 * A Cartridge game again from a row, as the one-player game of its digits. Null for a game that the Cartridge cannot
 * play, and for a replay that is already under way on Classic's board.
 */
export function cartridgeReplay(store: Store, shared: SharedGame, row: number): CartridgeSetup | null {
  const { digits, strict, adversary, easy, board, secret, limit, guesses } = shared;
  if (!digits || strict || adversary || easy) return null;
  const replay = { secret, limit, played: guesses.slice(0, row - 1) };
  const index = GAMES.findIndex(
    (variant) => variant.kind === 'codebreaker' && sameBoard(variant.board, board) && canReplay(variant, replay),
  );
  if (index < 0 || isUnderWay(store, sharedAddress(shared, row))) return null;
  return {
    saveName: saveName('cartridge', { replay: writeShareCode(shared), row }),
    options: { game: index + 1, replay },
  };
}
