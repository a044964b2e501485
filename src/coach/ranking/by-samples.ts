// Ranks guesses where the solver cannot hold the board or the marks.
import type { Code } from '../../rules/code.ts';
import { markRuleOf } from '../../rules/marks.ts';
import type { Pace } from '../../solver/pace.ts';
import { branchKey } from '../../solver/tree.ts';
import { censusOf } from '../census/census-of.ts';
import { appraise, MAX_PLAYED_OUT, sample, unevenness } from '../estimate/appraise.ts';
import { Splitter } from '../estimate/splitter.ts';
import type { Ranking } from '../types.ts';
import { rankingOf, shapeOf, type Entrant, type RankingRequest } from './ranking.ts';

/** Up to this many codes the parts are counted. Of more, they are scaled up from as many. */
const MAX_SPLIT = 10_000;

/** Few codes are often best told apart by a guess that is none of them. Up to this many codes, such are sought. */
const MAX_CODES_TO_PROBE = 200;
const PROBES_TRIED = 5000;

/** Of a sample of all the board's codes, those that split these most evenly, each in another way. */
function findProbes({ board, easy, top }: RankingRequest, codes: readonly Code[]): Code[] {
  const all = sample(censusOf({ board, clues: [] }), PROBES_TRIED);
  const splitter = new Splitter(board, Boolean(easy), codes.length + all.length);
  const secrets = codes.map((code) => splitter.add(code));
  const byCost = new Map<number, Code>();
  for (const guess of all.filter((code) => !codes.includes(code))) {
    const row = splitter.add(guess);
    const cost = Math.round(1e6 * unevenness(splitter, secrets, row));
    if (!byCost.has(cost) && splitter.sizes(secrets, row).length > 1) byCost.set(cost, guess);
  }
  return [...byCost]
    .sort(([a], [b]) => a - b)
    .slice(0, top)
    .map(([, guess]) => guess);
}

export async function rankBySamples(request: RankingRequest, pace: Pace): Promise<Ranking> {
  const { best, top, weigh, possibleOnly } = request;
  const census = censusOf(request);
  await census.count(pace);
  const codes = sample(census, MAX_SPLIT);
  const probes = !possibleOnly && codes.length <= MAX_CODES_TO_PROBE ? findProbes(request, codes) : [];
  const { remaining, tried, expected, costOf } = await appraise(request, pace, weigh ? [...probes, weigh] : probes);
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
    // A guess that was played out has the mean of a real strategy, and so may beat the hint's.
    const mean = remaining <= MAX_PLAYED_OUT ? expected() + costOf(guess) : best.expected + Math.max(0, costOf(guess));
    return { guess, expected: mean, exact: false, ...split };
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
  return rankingOf(
    request,
    [...entrants, ...probes.map(enter)],
    weigh === undefined ? undefined : enter(weigh),
    remaining === 1,
  );
}
