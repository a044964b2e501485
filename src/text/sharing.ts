import type { SentRefusal } from '../records/invitation.ts';
import type { LoggedGame } from '../records/log.ts';
import { cluesOf, isSolved } from '../records/round-record.ts';
import * as messages from './messages/sharing.ts';

export function explainShare(refusal: SentRefusal): string {
  switch (refusal.code) {
    case 'too-long':
      return messages.refuseLongPaste(refusal);
    case 'several-share-codes':
      return messages.refuseSeveralCodes();
    case 'no-share-code':
      return messages.refuseNoCode();
    case 'mangled-share-code':
      return messages.refuseMangledCode();
    case 'newer-share-code':
      return messages.refuseNewerCode();
    case 'different-secrets':
      return messages.refuseDifferentSecrets();
  }
}

/** Line mode's `result`, which scripts read. The marks get a key, since on a dark screen a filled disc is not black. */
export function dailyResultLines({ date = '', round, helped }: LoggedGame, streak: number): string[] {
  if (!round) return [];
  const { guesses, limit } = round;
  const result = messages.dailyResult({ date, solved: isSolved(round), guesses: guesses.length, limit, helped });
  const rows = cluesOf(round).map(({ black, white }) =>
    ('●'.repeat(black) + '○'.repeat(white)).padEnd(round.board.pegs, '·'),
  );
  const run = streak > 1 ? [messages.daysInARow({ days: streak })] : [];
  return [result, ...rows, messages.marksKey(), ...run];
}
