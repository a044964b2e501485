// Best play when only some rows are left. Hints and reviews both ask here, so that they cannot disagree.
import type { Code } from '../rules/code.ts';
import type { TimeLimits } from '../solver/pace.ts';
import type { LimitedPlay } from '../solver/row-limit/play-within.ts';
import type { Candidates, Knowledge } from './knowledge.ts';

export interface PlayInRows extends LimitedPlay<Code> {
  /** Whether the rows are so few that the guess was chosen for its chance to win, and not for its mean. */
  readonly playsToWin: boolean;
}

/** Good play almost never takes this many guesses more than its mean. */
const SPARE_ROWS = 2.5;
/** The share of the time that the search for the best mean may take, with few rows left and with plenty. */
const SHARE_FOR_MEAN = { few: 0.5, plenty: 0.95 };

/** `limitsFor` gives the limits for a share of the time that is still left. */
export async function bestInRows(
  knowledge: Knowledge,
  { clues, secrets }: Candidates,
  rows: number,
  limitsFor: (share?: number) => TimeLimits,
): Promise<PlayInRows> {
  const { searcher } = knowledge;
  const stored = knowledge.lookUp({ clues, secrets });
  const rough = stored ?? (await searcher.totalOfEach([secrets], { seconds: 0 }));
  const areRowsFew = rows < rough.total / secrets.length + SPARE_ROWS;
  const usual = stored ?? (await searcher.bestPlay(secrets, limitsFor(SHARE_FOR_MEAN[areRowsFew ? 'few' : 'plenty'])));
  const wins = stored?.winsWithin(rows) ?? null;
  if (!usual.exact && !areRowsFew) return { ...usual, wins: null, playsToWin: false };

  const play = await searcher.bestPlayWithin(secrets, rows, { ...usual, wins }, limitsFor());
  const playsToWin = play.wins === null ? areRowsFew : play.wins < secrets.length || play.total > usual.total;
  return { ...play, playsToWin };
}
