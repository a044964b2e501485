// Lists the positions that belong in a book.
import type { Clue } from '../../rules/clue.ts';
import type { Engine } from '../engine.ts';
import { answerOfNumber, codeOfNumber, type Secrets } from '../numbering.ts';
import { findRenaming, fingerprintOf } from './renaming.ts';

export interface LargePosition {
  readonly clues: readonly Clue[];
  readonly secrets: Secrets;
  readonly fingerprint: number;
}

/**
 * Every set that legal guesses can leave, once for all its renamings, and with as few clues as can leave it.
 * `leastSize` says how large a set must be after so many clues, and must not fall as they grow.
 */
export function listLargePositions(engine: Engine, leastSize: (clues: number) => number): LargePosition[] {
  const { board } = engine;
  const positions: LargePosition[] = [{ clues: [], secrets: engine.secretsFitting([]), fingerprint: 0 }];
  const seen = new Map<number, Secrets[]>();
  for (const { clues, secrets: whole } of positions) {
    const least = leastSize(clues.length + 1);
    if (whole.length <= least) continue;
    for (const { guess, mostWins } of engine.rateGuesses(whole, least - 1, 0)) {
      // A rating counts no more of a part than its cap, so this guess leaves no part that is large enough.
      if (mostWins === whole.length) continue;
      for (const { answer, secrets } of engine.split(whole, guess)) {
        if (secrets.length < least || secrets.length === whole.length) continue;
        const fingerprint = fingerprintOf(board, secrets);
        const alike = seen.get(fingerprint) ?? [];
        if (alike.some((other) => findRenaming(board, other, secrets))) continue;
        seen.set(fingerprint, [...alike, secrets]);
        const clue = { guess: codeOfNumber(board, guess), ...answerOfNumber(answer) };
        positions.push({ clues: [...clues, clue], secrets, fingerprint });
      }
    }
  }
  return positions.slice(1);
}
