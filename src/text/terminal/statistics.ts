import type { StatisticsView } from '../../play/statistics.ts';
import type { TaskFailure } from '../../play/tasks/tasks.ts';
import { localDate } from '../../records/calendar.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { Statistics } from '../../records/statistics.ts';
import { describeAccuracyOverTime } from '../accuracy.ts';
import { explainFailure } from '../failures.ts';
import { formatDuration, sentences } from '../format.ts';
import * as keys from '../messages/terminal-keys.ts';
import * as messages from '../messages/terminal-statistics.ts';
import { describeLogged, describeMean, listFigures, listWins, nameKind } from '../statistics.ts';
import { backAndQuit, type Legend } from './frame.ts';

export const explainReopening = (): string => messages.howToReopen({ command: 'codebreaker open' });

export const explainUngraded = (failure: TaskFailure): string =>
  sentences(explainFailure(failure), messages.ungraded());

/** A daily code stands under its own date, whenever it was played. */
export const formatDay = ({ date, endedAt }: LoggedGame): string => date ?? localDate(new Date(endedAt));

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

export function describePastGame(game: LoggedGame): string {
  return messages.pastGame({
    date: formatDay(game),
    outcome: describeLogged(game),
    time: formatDuration(game.elapsed),
  });
}

/** One kind of game in sentences, with the numbers of its charts. */
export function narrateStatistics(
  statistics: Statistics,
  view: StatisticsView,
  recent: readonly LoggedGame[],
  codeOf: (game: LoggedGame) => string | null,
): string[] {
  const wins = listWins(statistics.histogram);
  const lines = [
    sentences(...listFigures(statistics).map(([label, value]) => messages.figure({ label, value }))),
    wins && messages.histogram({ winsInGuesses: wins }),
    describeMean(statistics, view.par, { isBrief: true }),
    describeAccuracyOverTime(view),
    ...recent.map((game) => {
      const code = codeOf(game);
      return sentences(describePastGame(game), code && messages.gameCode({ code }));
    }),
  ];
  return [nameKind(statistics.games[0]!), ...lines.filter(Boolean).map((line) => `  ${line}`)];
}
