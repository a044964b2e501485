// Statistics as sentences or as JSON.
import { whenIdle } from '../../../play/controller.ts';
import { toShared } from '../../../play/shared-games.ts';
import { openStatistics, type StatisticsView } from '../../../play/statistics.ts';
import type { TaskFailure } from '../../../play/tasks/tasks.ts';
import { isWon, type LoggedGame } from '../../../records/log.ts';
import { writeShareCode } from '../../../records/share-code.ts';
import type { Statistics } from '../../../records/statistics.ts';
import * as messages from '../../../text/messages/terminal-statistics.ts';
import { listPuzzleFigures } from '../../../text/puzzle-statistics.ts';
import { nameKind } from '../../../text/statistics.ts';
import { explainReopening, explainUngraded, narrateStatistics } from '../../../text/terminal/statistics.ts';
import { platformForCommand, storageError } from '../../stored.ts';
import { warn } from '../../errors.ts';

/** For all the kinds of game together. */
const GRADING_MILLISECONDS = 2000;

function codeOf(game: LoggedGame): string | null {
  const shared = toShared(game);
  return shared && writeShareCode(shared);
}

function gameToJson(game: LoggedGame): object {
  const { id, endedAt, date, helped, origin, round } = game;
  return {
    id,
    endedAt,
    date,
    origin,
    helped,
    won: isWon(game),
    guesses: round?.guesses.length ?? null,
    code: codeOf(game),
  };
}

function toJson(
  { games, ...figures }: Statistics,
  { par, grades, meanAccuracy }: StatisticsView,
  recent: LoggedGame[],
): object {
  // Programs match this name, so it stays as it was released.
  const name = figures.key === 'daily' ? 'Daily puzzle' : nameKind(games[0]!);
  return {
    ...figures,
    name,
    par,
    accuracy: meanAccuracy?.accuracy ?? null,
    skill: grades,
    recent: recent.map(gameToJson),
  };
}

export async function printStatistics(options: { games: number; json?: boolean }): Promise<void> {
  const statistics = openStatistics(platformForCommand(), { secondsPerGame: 0 });
  // Nothing is graded until each kind has its share of the time.
  statistics.send({ type: 'in-view', isInView: false });
  const { status, kinds, puzzles } = await whenIdle(statistics);
  if (status === 'unavailable') throw storageError();

  const deadline = performance.now() + GRADING_MILLISECONDS;
  const objects: object[] = [];
  const failures = new Set<TaskFailure>();
  for (const [index, kind] of kinds.entries()) {
    const until = performance.now() + (deadline - performance.now()) / (kinds.length - index);
    statistics.send({ type: 'show', key: kind.key, hasTime: () => performance.now() <= until });
    statistics.send({ type: 'in-view', isInView: true });
    const graded = await whenIdle(statistics);
    if (graded.failure) failures.add(graded.failure);
    const recent = kind.games.toReversed().slice(0, options.games);
    if (options.json) objects.push(toJson(kind, graded, recent));
    else console.log(`${narrateStatistics(kind, graded, recent, codeOf).join('\n')}\n`);
  }
  for (const failure of failures) warn(explainUngraded(failure));
  if (options.json) return console.log(JSON.stringify({ statistics: objects, puzzles }));
  const lines = [...listPuzzleFigures(puzzles), ...(kinds.length > 0 ? [explainReopening()] : [])];
  console.log(lines.join('\n') || messages.noGames());
}
