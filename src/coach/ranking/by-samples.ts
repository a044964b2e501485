// Ranks guesses where the solver cannot hold the board or the marks. Only guesses that fit the clues are tried.
import type { Code } from '../../rules/code.ts';
import { markRuleOf } from '../../rules/marks.ts';
import type { Pace } from '../../solver/pace.ts';
import { branchKey } from '../../solver/tree.ts';
import { censusOf } from '../census/census-of.ts';
import { appraise, sample } from '../estimate/appraise.ts';
import type { Ranking } from '../types.ts';
import { rankingOf, shapeOf, type Entrant, type RankingRequest } from './ranking.ts';

/** Up to this many codes the parts are counted. Of more, they are scaled up from as many. */
const MAX_SPLIT = 10_000;

export async function rankBySamples(request: RankingRequest, pace: Pace): Promise<Ranking> {
  const { best, top, weigh } = request;
  const { remaining, tried, costOf } = await appraise(request, pace, weigh);
  const codes = sample(censusOf(request), MAX_SPLIT);
  const partsExact = codes.length === remaining;
  const mark = markRuleOf(request);

  function enter(guess: Code): Entrant {
    const counts = new Map<string, number>();
    for (const code of codes) {
      const answer = mark(code, guess);
      const key = answer.marks ?? branchKey(answer);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const scale = (count: number): number =>
      partsExact ? count : Number(((count * remaining) / codes.length).toPrecision(2));
    const parts = Object.fromEntries([...counts].sort().map(([key, count]) => [key, scale(count)]));
    const split = { parts, partsExact };
    if (guess === best.guess) return { guess, expected: best.expected, exact: best.exact, ...split };
    const canWin = codes.includes(guess);
    if (partsExact && counts.size === 1 && !canWin)
      return { guess, expected: best.expected + 1, exact: best.exact, ...split };
    // Parts of one or two codes need no search: n of them take 2n - 1 guesses more, and the guess itself none.
    if (partsExact && [...counts.values()].every((count) => count <= 2))
      return { guess, expected: (3 * remaining - counts.size - Number(canWin)) / remaining, exact: true, ...split };
    return { guess, expected: best.expected + Math.max(0, costOf(guess)), exact: false, ...split };
  }

  const entrants = [enter(best.guess)];
  const shapes = new Set(entrants.map(shapeOf));
  for (const [index, guess] of tried.entries()) {
    if (pace.needsRest()) await pace.rest();
    if (entrants.length >= top || (index >= top && pace.isOver())) break;
    const entrant = enter(guess);
    if (!shapes.has(shapeOf(entrant))) entrants.push(entrant);
    shapes.add(shapeOf(entrant));
  }
  return rankingOf(request, entrants, weigh === undefined ? undefined : enter(weigh), remaining === 1);
}
