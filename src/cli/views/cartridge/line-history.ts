import type { CartridgeState } from '../../../games/cartridge/types.ts';
import { playLine } from '../../../games/cartridge/line-input.ts';

/** A line that was played, and the console that it was played on. */
export interface PastLine {
  readonly before: CartridgeState;
  readonly line: string;
}

export function countTurns({ match }: CartridgeState): number {
  return !match ? 0 : (match.kind === 'nim' ? match.moves : match.rows).length;
}

/** By lines the next word is a whole turn, so nothing of the old one may be left half made. */
function withEmptyHands(state: CartridgeState): CartridgeState {
  const { refusal, state: erased } = playLine(state, `${state.match?.turn === 'right' ? 'R' : 'L'}<`);
  return refusal ? state : withEmptyHands(erased);
}

/**
 * Plays the lines again as far as the `#` that made the last turn, and keeps the switches as they are now.
 * A line may hold several turns, and words that were refused. Null if the lines hold no turn.
 */
export function withoutLastTurn(
  history: readonly PastLine[],
  now: CartridgeState,
): { state: CartridgeState; history: PastLine[] } | null {
  for (const [index, { before, line }] of [...history.entries()].reverse()) {
    const plain = line.normalize('NFKC');
    for (let end = plain.lastIndexOf('#'); end > 0; end = plain.lastIndexOf('#', end - 1)) {
      const kept = { before, line: plain.slice(0, end) };
      const { match, computerMoves } = playLine(before, kept.line).state;
      const state = { ...now, match, computerMoves };
      if (match?.phase === 'play' && countTurns(state) < countTurns(now)) {
        return { state: withEmptyHands(state), history: [...history.slice(0, index), kept] };
      }
    }
  }
  return null;
}
