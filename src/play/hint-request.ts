import type { Position } from '../coach/types.ts';
import { variantOf } from '../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../games/cartridge/screen.ts';
import type { ClassicScreen } from '../games/classic/screen.ts';
import type { Entry } from '../rules/entry.ts';

export type HintStep = 'remaining' | 'certain' | 'objection' | 'best';

/** Built from a screen, so that it cannot hold a secret. */
export interface HintRequest extends Position {
  readonly entry: Entry;
  readonly guessesLeft: number;
  readonly possibleOnly: boolean;
  readonly style: 'colors' | 'digits';
  /** In the order in which they are given. Each tells more than the one before. */
  readonly steps: readonly HintStep[];
}

function stepsFor(entry: Entry, clueCount: number): HintStep[] {
  if (clueCount === 0) return ['remaining', 'best'];
  return /\d/.test(entry) ? ['remaining', 'certain', 'objection', 'best'] : ['remaining', 'certain', 'best'];
}

export function classicHintRequest(screen: ClassicScreen): HintRequest | null {
  const { status, waiting, board, rows, entry, guessesLeft, strict } = screen;
  if (status !== 'playing' || waiting) return null;
  const steps = stepsFor(entry, rows.length);
  return { board, clues: rows, entry, guessesLeft, possibleOnly: strict, style: 'colors', steps };
}

/** Null in Nim, which has a tutor of its own, and when no guess is awaited. */
export function cartridgeHintRequest(screen: CartridgeScreen): HintRequest | null {
  const variant = variantOf(screen.game);
  if (screen.kind !== 'codebreaker' || variant.kind !== 'codebreaker' || screen.phase !== 'play') return null;
  const { rows, limit } = screen;
  const entry = screen.entry ?? '';
  // In a race a good guess helps the opponent, so there is no best one to name.
  const steps: HintStep[] = variant.mode === 'race' ? ['remaining'] : stepsFor(entry, rows.length);
  const guessesLeft = limit - rows.length;
  return { board: variant.board, clues: rows, entry, guessesLeft, possibleOnly: false, style: 'digits', steps };
}

/** The step after `shown`; after the last, the first again. */
export function nextStep({ steps }: HintRequest, shown: HintStep | null): HintStep {
  const order: readonly (HintStep | null)[] = [null, 'remaining', 'certain', 'objection', 'best'];
  return steps.find((step) => order.indexOf(step) > order.indexOf(shown)) ?? 'remaining';
}
