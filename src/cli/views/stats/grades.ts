import { totalLoss } from '../../../coach/account.ts';
import type { Review } from '../../../coach/types.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { isGradable, showsSkill, skillGames, type Statistics } from '../../../records/statistics.ts';
import { type Grade } from '../../../text/terminal/statistics.ts';
import { type Par } from '../../../text/statistics.ts';

/** Latest first. If no game shows skill, one other is graded for its par. */
export function gamesToGrade(statistics: Statistics): LoggedGame[] {
  const games = skillGames(statistics);
  return games.length > 0 ? games.reverse() : statistics.games.filter(isGradable).slice(-1);
}

export function gradeOf(game: LoggedGame, { par, rows, exact }: Review): Grade {
  const { id, endedAt, round } = game;
  const loss = totalLoss(rows);
  // Par is for secrets drawn at random, which an adversary's are not.
  return { id, endedAt, showsSkill: showsSkill(game), loss, exact, par: round?.adversary ? null : par };
}

/** Exact if any review was. An estimate is the mean of a real strategy, so the lowest is the closest. */
export function parOf(grades: readonly Grade[]): Par | null {
  const pars = grades.flatMap(({ par }) => par ?? []);
  return pars.length > 0 ? { guesses: Math.min(...pars), exact: grades.some(({ exact }) => exact) } : null;
}
