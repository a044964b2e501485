import type { LoggedGame } from '../records/log.ts';
import { cluesOf, isSolved } from '../records/round-record.ts';
import type { ShareRefusal } from '../records/share-code.ts';

export function explainShare({ code }: ShareRefusal): string {
  switch (code) {
    case 'no-share-code':
      return 'There is no game code in that. The link may have been cut short: ask for its short code.';
    case 'mangled-share-code':
      return 'That code is cut short or has a wrong character. Copy all of it again, or ask for it to be sent again.';
    case 'newer-share-code':
      return 'That code was made by a newer Code Breaker. Update to open it.';
  }
}

/** On a dark screen a filled disc is not black, so the key does not rely on that. */
const MARKS_KEY = '● right place, ○ wrong place';

/** The marks alone, which say nothing of the colors. */
export function shareDailyResult({ date, round, helped }: LoggedGame, streak: number): string {
  if (!round) return '';
  const result = `${isSolved(round) ? round.guesses.length : 'X'}/${round.limit}${helped ? ', with hints' : ''}`;
  const rows = cluesOf(round).map(({ black, white }) =>
    ('●'.repeat(black) + '○'.repeat(white)).padEnd(round.board.pegs, '·'),
  );
  const run = streak > 1 ? [`${streak} days in a row`] : [];
  return [`Code Breaker ${date}: ${result}`, ...rows, MARKS_KEY, ...run].join('\n');
}
