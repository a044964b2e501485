import type { Seat } from '../games/cartridge/types.ts';
import { formatBoard } from '../rules/board.ts';
import { addDays } from './calendar.ts';
import { hasTwoPlayers, isGradable, isWon, type LoggedGame } from './log.ts';
import { isSolved } from './round-record.ts';

/** The figures of one level, board or Cartridge game, or of the daily code. */
export interface Statistics {
  /** `classic 4x6`, `classic 5x8 12-guesses strict`, `cartridge 7`, `live cartridge 9`, `daily` or `archive`. */
  readonly key: string;
  /** Oldest first. */
  readonly games: readonly LoggedGame[];
  readonly played: number;
  /** Between two players, the games that either won. */
  readonly won: number;
  /** Null with one player. */
  readonly wonBy: Readonly<Record<Seat, number>> | null;
  readonly helped: number;
  /** Wins in a row; between two players, by one of them; for the daily code, days in a row. The archive has none. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Milliseconds. */
  readonly bestTime: number | null;
  /** At index n, the games won in n + 1 guesses. Empty for Nim. */
  readonly histogram: readonly number[];
  /** Of the wins that set records. */
  readonly meanGuesses: number | null;
}

const isDealt = ({ origin }: LoggedGame): boolean => origin === 'dealt' || origin === 'daily';

export function setsRecords(game: LoggedGame): boolean {
  return isDealt(game) && !game.helped;
}

/** Each takes a review, so a long history is judged by its end. */
const MAX_SKILL_GAMES = 30;

const isPlayedOut = ({ round }: LoggedGame): boolean =>
  !round || isSolved(round) || round.guesses.length === round.limit;

/** A live game can also be won by setting the secret, or because the other player gave up. */
const isWonByPlay = (game: LoggedGame): boolean =>
  isWon(game) && !game.live?.isSetter && (!game.round || isSolved(game.round));

/** A hint's skill is not the player's, and a game that was given up had few chances to lose anything. */
export function showsSkill(game: LoggedGame): boolean {
  return isGradable(game) && !game.helped && !game.live?.isSetter && isPlayedOut(game);
}

/** The games that skill over time is drawn from, oldest first. */
export function skillGames({ games }: Statistics): LoggedGame[] {
  return games.filter(showsSkill).slice(-MAX_SKILL_GAMES);
}

function keyOf(logged: LoggedGame): string {
  const { origin, late, game, round, live } = logged;
  if (live) return `live ${keyOf({ ...logged, live: undefined })}`;
  if (origin === 'daily') return late ? 'archive' : 'daily';
  if (game !== undefined || !round) return `cartridge ${game}`;
  const { board, limit, strict, adversary, easy } = round;
  const ways = [
    !board.repeats && 'no-repeats',
    limit !== 10 && `${limit}-guesses`,
    easy && 'easy',
    strict && 'strict',
    adversary && 'adversary',
  ];
  return ['classic', formatBoard(board), ...ways.filter(Boolean)].join(' ');
}

/** The length of the run of wins after each game. A helped win neither lengthens a run nor ends it. */
function winRuns(games: readonly LoggedGame[]): number[] {
  let run = 0;
  let holder: Seat | undefined;
  return games.filter(isDealt).map((game) => {
    if (!isWon(game) || (!game.live && game.winner !== holder)) run = 0;
    holder = game.winner;
    return isWon(game) && !game.helped ? ++run : run;
  });
}

/**
 * The game that counts for each day. After an import a day may have been tried twice: then the first try to be played
 * to its end counts, before one that ran out of time, and either before a try from the archive.
 */
export function gamesByDay(games: readonly LoggedGame[]): Map<string, LoggedGame> {
  const rank = (game: LoggedGame): number => (game.late ? 2 : Number(!isPlayedOut(game)));
  const days = new Map<string, LoggedGame>();
  const tries = games.filter(({ date }) => date).sort((a, b) => rank(a) - rank(b) || a.endedAt - b.endedAt);
  for (const game of tries) if (!days.has(game.date!)) days.set(game.date!, game);
  return days;
}

/** The days in a row that were won without help, up to `today`. Yesterday's run lives on until today is played. */
export function dailyStreak(resultOf: (date: string) => LoggedGame | null | undefined, today: string): number {
  const last = resultOf(today) && !resultOf(today)?.late ? today : addDays(today, -1);
  let run = 0;
  while (addsToStreak(resultOf(addDays(last, -run)))) run++;
  return run;
}

function addsToStreak(game: LoggedGame | null | undefined): boolean {
  return game ? isWon(game) && !game.helped && !game.late : false;
}

/** The length of every run of days, with the one that is alive last. */
function dayRuns(games: readonly LoggedGame[], today: string): number[] {
  const byDate = new Map(games.map((game) => [game.date!, game]));
  const runTo = (date: string): number => dailyStreak((day) => byDate.get(day), date);
  const ends = [...byDate.keys()].filter((date) => !addsToStreak(byDate.get(addDays(date, 1))));
  // After a flight west, the latest day played may be tomorrow.
  const tomorrow = addDays(today, 1);
  return [...ends.map(runTo), runTo(byDate.has(tomorrow) ? tomorrow : today)];
}

function summarize(key: string, games: readonly LoggedGame[], today: string): Statistics {
  const wins = games.filter(isWon);
  const earned = wins.filter(isWonByPlay);
  const records = earned.filter(setsRecords);
  const lengthsOf = (some: readonly LoggedGame[]): number[] => some.flatMap(({ round }) => round?.guesses.length ?? []);
  const [winLengths, recordLengths] = [lengthsOf(earned), lengthsOf(records)];
  const rows = games.reduce((most, { round }) => Math.max(most, round?.limit ?? 0), 0);
  const runs = key === 'daily' ? dayRuns(games, today) : key === 'archive' ? [] : winRuns(games);
  const winsOf = (seat: Seat): number => wins.filter(({ winner }) => winner === seat).length;
  // The timer starts at the first guess, so a lucky first guess has no time.
  const times = records.flatMap(({ elapsed, round }) => (round?.guesses.length === 1 ? [] : elapsed));

  return {
    key,
    games,
    played: games.length,
    won: wins.length,
    wonBy: games.some(hasTwoPlayers) ? { left: winsOf('left'), right: winsOf('right') } : null,
    helped: games.filter(({ helped }) => helped).length,
    streak: runs.at(-1) ?? 0,
    bestStreak: runs.reduce((most, run) => Math.max(most, run), 0),
    bestTime: times.length > 0 ? times.reduce((least, time) => Math.min(least, time)) : null,
    histogram: Array.from({ length: rows }, (_, row) => winLengths.filter((length) => length === row + 1).length),
    meanGuesses: recordLengths.length > 0 ? recordLengths.reduce((a, b) => a + b) / recordLengths.length : null,
  };
}

/** One entry for each kind of game that was played, the latest played first. Replays and puzzles are left out. */
export function statisticsOf(log: readonly LoggedGame[], today: string): Statistics[] {
  const groups = new Map<string, LoggedGame[]>();
  const days = gamesByDay(log);
  const deals = new Set<number>();
  for (const game of log.toSorted((a, b) => a.endedAt - b.endedAt)) {
    // A save that two devices hold can be finished on both, the second time with its secret known.
    const isRepeat = game.date ? days.get(game.date) !== game : game.deal !== undefined && deals.has(game.deal);
    if (game.origin === 'replay' || game.puzzle || isRepeat) continue;
    if (game.deal !== undefined) deals.add(game.deal);
    const key = keyOf(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  const latest = ({ games }: Statistics): number => games.at(-1)?.endedAt ?? 0;
  return [...groups].map(([key, games]) => summarize(key, games, today)).sort((a, b) => latest(b) - latest(a));
}

/** Which wins `meanGuesses` is of. The histogram has every win, but the mean only those that set records. */
export function winsInMean({ games }: Statistics): 'all' | 'unhelped' | 'random' | 'unhelpedRandom' {
  const wins = games.filter(isWon);
  const hasHelped = wins.some(({ helped }) => helped);
  const hasChosen = wins.some((game) => !game.helped && !setsRecords(game));
  if (hasHelped) return hasChosen ? 'unhelpedRandom' : 'unhelped';
  return hasChosen ? 'random' : 'all';
}
