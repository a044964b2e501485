import { createPace } from '../../solver/pace.ts';
import { createBudget } from '../budget.ts';
import { isEstimated } from '../estimate/scope.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Effort, Ranking } from '../types.ts';
import { rankBySamples } from './by-samples.ts';
import { rankBySearch } from './by-search.ts';
import type { RankingRequest } from './ranking.ts';

const USUAL_SECONDS = 3;

/** Some code must fit the clues. The progress is a whole ranking, whose figures are not yet all proven. */
export async function rank(request: RankingRequest, effort: Effort<Ranking> = {}): Promise<Ranking> {
  const { board, possibleOnly = false } = request;
  const pace = createPace(createBudget(board, effort, USUAL_SECONDS, performance.now()).limits());
  if (isEstimated(request)) return rankBySamples(request, pace);
  return rankBySearch(await knowledgeOf(board, possibleOnly), request, pace, effort.onProgress);
}
