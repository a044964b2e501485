// Statistics as sentences or as JSON.
import { readLog } from '../../../play/game-log.ts';
import { toShared } from '../../../play/shared-games.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { writeShareCode } from '../../../records/share-code.ts';
import { isWon, statisticsOf, type Statistics } from '../../../records/statistics.ts';
import { SolverUnavailable } from '../../../solver/unavailable.ts';
import { explainFailure } from '../../../text/failures.ts';
import { nameKind } from '../../../text/statistics.ts';
import { explainReopening, narrateStatistics, type Grade } from '../../../text/terminal/statistics.ts';
import * as messages from '../../../text/messages/terminal-statistics.ts';
import { platformForCommand } from '../../commands/stored.ts';
import { warn } from '../../errors.ts';
import { TASKS } from '../coach/tasks.ts';
import { gamesToGrade, gradeOf, parOf } from './grades.ts';

/** For all the kinds of game together. */
const GRADING_MILLISECONDS = 2000;

/** Oldest first. The latest game is always graded, since par comes with it. */
async function gradeWithin(statistics: Statistics, milliseconds: number): Promise<Grade[]> {
  const deadline = performance.now() + milliseconds;
  const grades: Grade[] = [];
  for (const game of gamesToGrade(statistics)) {
    grades.unshift(gradeOf(game, await TASKS.review({ round: game.round!, seconds: 0 })));
    if (performance.now() > deadline) break;
  }
  return grades;
}

function codeOf(game: LoggedGame): string | null {
  const shared = toShared(game);
  return shared && writeShareCode(shared);
}

function toJson({ games, ...figures }: Statistics, grades: readonly Grade[], recent: readonly LoggedGame[]): object {
  return {
    ...figures,
    name: nameKind(games[0]!),
    par: parOf(grades),
    skill: grades
      .filter(({ showsSkill }) => showsSkill)
      .map(({ id, endedAt, loss, exact }) => ({ id, endedAt, loss, exact })),
    recent: recent.map((game) => {
      const { id, endedAt, helped, origin, round } = game;
      return {
        id,
        endedAt,
        origin,
        helped,
        won: isWon(game),
        guesses: round?.guesses.length ?? null,
        code: codeOf(game),
      };
    }),
  };
}

export async function printStatistics(options: { games: number; json?: boolean }): Promise<void> {
  const platform = platformForCommand();
  const kinds = statisticsOf(await readLog(platform), platform.today());
  const deadline = performance.now() + GRADING_MILLISECONDS;
  const objects: object[] = [];
  let canGrade = true;
  // Only par and skill need the solver.
  function goOnUngraded(error: unknown): Grade[] {
    if (!(error instanceof SolverUnavailable)) throw error;
    warn(explainFailure(error.reason));
    canGrade = false;
    return [];
  }
  for (const [index, kind] of kinds.entries()) {
    const milliseconds = (deadline - performance.now()) / (kinds.length - index);
    const grades = canGrade ? await gradeWithin(kind, milliseconds).catch(goOnUngraded) : [];
    const recent = kind.games.toReversed().slice(0, options.games);
    if (options.json) objects.push(toJson(kind, grades, recent));
    else console.log(`${narrateStatistics(kind, grades, parOf(grades), recent, codeOf).join('\n')}\n`);
  }
  console.log(
    options.json ? JSON.stringify({ statistics: objects }) : kinds.length > 0 ? explainReopening() : messages.noGames(),
  );
}
