import { combineNotations, type Notation } from '../rules/notation.ts';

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
