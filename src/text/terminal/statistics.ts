import type { Grade, StatisticsView } from '../../play/statistics.ts';
import type { TaskFailure } from '../../play/tasks/tasks.ts';
import { localDate } from '../../records/calendar.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { Statistics } from '../../records/statistics.ts';
import { explainFailure } from '../failures.ts';
import { formatDuration, formatNumber, sentences, sequence } from '../format.ts';
import * as keys from '../messages/terminal-keys.ts';
import * as messages from '../messages/terminal-statistics.ts';
import { describeLogged, describeMean, listFigures, nameKind } from '../statistics.ts';
import { backAndQuit, type Legend } from './frame.ts';

export const explainReopening = (): string => messages.howToReopen({ command: 'codebreaker open' });

export const explainUngraded = (failure: TaskFailure): string =>
  sentences(explainFailure(failure), messages.ungraded());

export const formatDay = (instant: number): string => localDate(new Date(instant));

export function titleKind({ games }: Statistics, number: number, kinds: number): string {
  const kind = nameKind(games[0]!);
  return kinds > 1 ? messages.kindTitle({ kind, number, kinds }) : kind;
}

export function statisticsLegend(kinds: number, canGoBack: boolean): Legend {
  const others: Legend = kinds > 1 ? [['←→', messages.legendOtherKinds()]] : [];
  return [
    ['↑↓', messages.legendPastGame()],
    [keys.enter(), messages.legendReviewIt()],
    ...others,
    ...backAndQuit(canGoBack),
  ];
}

function meanLoss(grades: readonly Grade[]): string {
  const mean = grades.reduce((sum, { loss }) => sum + loss, 0) / grades.length;
  return messages.meanLoss({ exact: grades.every(({ exact }) => exact), loss: formatNumber(mean, 2) });
}

export function describeSkillBriefly(grades: readonly Grade[]): string {
  return grades.length > 0 ? messages.skillBriefly({ meanLoss: meanLoss(grades) }) : '';
}

function narrateSkill(grades: readonly Grade[]): string {
  if (grades.length === 0) return '';
  const lately = { games: grades.length, meanLoss: meanLoss(grades) };
  const half = Math.floor(grades.length / 2);
  if (half < 2) return messages.skill(lately);
  return messages.skillByHalves({
    ...lately,
    earlierLoss: meanLoss(grades.slice(0, half)),
    laterLoss: meanLoss(grades.slice(half)),
  });
}

export function describePastGame(game: LoggedGame): string {
  return messages.pastGame({
    date: formatDay(game.endedAt),
    outcome: describeLogged(game),
    time: formatDuration(game.elapsed),
  });
}

/** One kind of game in sentences, with the numbers of its charts. */
export function narrateStatistics(
  statistics: Statistics,
  { grades, par }: StatisticsView,
  recent: readonly LoggedGame[],
  codeOf: (game: LoggedGame) => string | null,
): string[] {
  const bars = statistics.histogram.flatMap((wins, row) =>
    wins ? messages.winsInGuesses({ wins, guesses: row + 1 }) : [],
  );
  const lines = [
    sentences(...listFigures(statistics).map(([label, value]) => messages.figure({ label, value }))),
    bars.length > 0 ? messages.histogram({ winsInGuesses: sequence(bars) }) : '',
    describeMean(statistics, par, { isBrief: true }),
    narrateSkill(grades),
    ...recent.map((game) => {
      const code = codeOf(game);
      return sentences(describePastGame(game), code && messages.gameCode({ code }));
    }),
  ];
  return [nameKind(statistics.games[0]!), ...lines.filter(Boolean).map((line) => `  ${line}`)];
}
