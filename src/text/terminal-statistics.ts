import { localDate } from '../records/calendar.ts';
import type { LoggedGame } from '../records/log.ts';
import type { Statistics } from '../records/statistics.ts';
import { describeLogged, listFigures, nameKind } from './statistics.ts';
import { backAndQuit, type Legend } from './terminal.ts';
import { count, countGuesses, formatDuration } from './format.ts';

/** What the review found of one game. */
export interface Grade extends Pick<LoggedGame, 'id' | 'endedAt'> {
  readonly showsSkill: boolean;
  /** The guesses lost to the player's choices. */
  readonly loss: number;
  readonly par: number | null;
  readonly exact: boolean;
}

export interface Par {
  readonly guesses: number;
  readonly exact: boolean;
}

export const STATISTICS_TITLE = 'Statistics';
export const NO_GAMES_YET = 'No finished games yet. Play one, and it will show here.';
export const REOPEN_BY_CODE = 'To review a game, run codebreaker open with its code.';

export const STATISTICS_LABELS = {
  histogram: 'Wins, by guesses taken',
  skill: 'Guesses lost, game by game',
  past: 'Past games (* helped)',
};

export const formatDay = (instant: number): string => localDate(new Date(instant));

export function titleKind({ games }: Statistics, number: number, kinds: number): string {
  return nameKind(games[0]!) + (kinds > 1 ? ` (${number}/${kinds})` : '');
}

export function statisticsLegend(kinds: number, canGoBack: boolean): Legend {
  const others: Legend = kinds > 1 ? [['←→', 'other levels and games']] : [];
  return [['↑↓', 'past game'], ['Enter', 'review it'], ...others, ...backAndQuit(canGoBack)];
}

export function describeMean({ meanGuesses }: Statistics, par: Par | null): string {
  const usual = par && `${par.exact ? '' : 'about '}${par.guesses.toFixed(2)}`;
  if (meanGuesses === null) return usual ? `Par is ${usual}.` : '';
  return `Mean ${meanGuesses.toFixed(2)} guesses${usual ? `, par ${usual}` : ''}.`;
}

function meanLoss(grades: readonly Grade[]): string {
  const mean = grades.reduce((sum, { loss }) => sum + loss, 0) / grades.length;
  return `${grades.every(({ exact }) => exact) ? '' : 'about '}${mean.toFixed(2)}`;
}

export function describeSkillBriefly(grades: readonly Grade[]): string {
  const own = grades.filter(({ showsSkill }) => showsSkill);
  return own.length > 0 ? `Choices lose ${meanLoss(own)} a game.` : '';
}

function narrateSkill(grades: readonly Grade[]): string {
  const own = grades.filter(({ showsSkill }) => showsSkill);
  if (own.length === 0) return '';
  const lately = `Over the last ${count(own.length, 'game')} without hints, your choices lost ${meanLoss(own)} guesses a game`;
  const half = Math.floor(own.length / 2);
  if (half < 2) return `${lately}.`;
  return `${lately}: ${meanLoss(own.slice(0, half))} in the earlier half, and ${meanLoss(own.slice(half))} in the later.`;
}

export function describePastGame(game: LoggedGame): string {
  return `${formatDay(game.endedAt)}: ${describeLogged(game)}. Time ${formatDuration(game.elapsed)}.`;
}

/** One kind of game in sentences, with the numbers of its charts. */
export function narrateStatistics(
  statistics: Statistics,
  grades: readonly Grade[],
  par: Par | null,
  recent: readonly LoggedGame[],
  codeOf: (game: LoggedGame) => string | null,
): string[] {
  const wins = statistics.histogram.flatMap((n, row) => (n ? [`${count(n, 'win')} in ${countGuesses(row + 1)}`] : []));
  const lines = [
    listFigures(statistics)
      .map(([label, value]) => `${label}: ${value}.`)
      .join(' '),
    wins.length > 0 ? `${wins.join(', ')}.` : '',
    describeMean(statistics, par),
    narrateSkill(grades),
    ...recent.map((game) => describePastGame(game) + (game.round ? ` Code ${codeOf(game)}` : '')),
  ];
  return [nameKind(statistics.games[0]!), ...lines.filter(Boolean).map((line) => `  ${line}`)];
}
