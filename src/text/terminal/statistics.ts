import { localDate } from '../../records/calendar.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { Statistics } from '../../records/statistics.ts';
import { formatDuration, formatNumber, sentences, sequence } from '../format.ts';
import * as keys from '../messages/terminal-keys.ts';
import * as messages from '../messages/terminal-statistics.ts';
import { describeLogged, describeMean, listFigures, nameKind, type Par } from '../statistics.ts';
import { backAndQuit, type Legend } from './frame.ts';

/** What the review found of one game. */
export interface Grade extends Pick<LoggedGame, 'id' | 'endedAt'> {
  readonly showsSkill: boolean;
  /** The guesses lost to the player's choices. */
  readonly loss: number;
  readonly par: number | null;
  readonly exact: boolean;
}

export const explainReopening = (): string => messages.howToReopen({ command: 'codebreaker open' });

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
  const own = grades.filter(({ showsSkill }) => showsSkill);
  return own.length > 0 ? messages.skillBriefly({ meanLoss: meanLoss(own) }) : '';
}

function narrateSkill(grades: readonly Grade[]): string {
  const own = grades.filter(({ showsSkill }) => showsSkill);
  if (own.length === 0) return '';
  const lately = { games: own.length, meanLoss: meanLoss(own) };
  const half = Math.floor(own.length / 2);
  if (half < 2) return messages.skill(lately);
  return messages.skillByHalves({
    ...lately,
    earlierLoss: meanLoss(own.slice(0, half)),
    laterLoss: meanLoss(own.slice(half)),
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
  grades: readonly Grade[],
  par: Par | null,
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
