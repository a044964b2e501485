import { LEVELS } from '../../rules/board.ts';
import { codeAt } from '../../rules/code.ts';
import { writeExport } from '../export-file.ts';
import { withId } from '../log.ts';

/** The text of an export with this many Beginner games, each won in five guesses. */
export function longHistory(length) {
  const board = LEVELS.beginner;
  const games = Array.from({ length }, (_, n) => {
    const guesses = [1, 100, 500, 777, 0].map((step) => codeAt(board, (n + step) % 1296));
    const round = { board, limit: 10, secret: guesses[4], guesses };
    return withId({ endedAt: n * 60_000, elapsed: 30_000, origin: 'dealt', helped: false, round });
  });
  return writeExport({ games, records: new Map() });
}
