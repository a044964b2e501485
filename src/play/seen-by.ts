import { notationOn } from '../games/classic/board-notation.ts';
import type { SharedGame } from '../records/share-code.ts';
import { combineNotations, NUMBERS, type Notation } from '../rules/notation.ts';

/** A Classic screen or a crack view in the notation that this player sees. For drawing and telling, never for saving. */
export function seenBy<Shown extends { readonly notation: Notation }>(shown: Shown, player: Notation): Shown {
  return { ...shown, notation: combineNotations(shown.notation, player) };
}

/** The same for a view that holds a screen. */
export function viewSeenBy<View extends { readonly screen: { readonly notation: Notation } }>(
  view: View,
  player: Notation,
): View {
  return { ...view, screen: seenBy(view.screen, player) };
}

/** The notation in which a player sees a finished game. One of the Cartridge keeps its digits and its lines. */
export function notationOfGame({ board, digits, notation }: SharedGame, player?: Notation): Notation {
  return digits ? NUMBERS : combineNotations(notationOn(board, notation), player);
}
