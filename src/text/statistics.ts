import type { Par } from '../play/statistics.ts';
import { hasTwoPlayers, isWon, type LiveRecord, type LoggedGame } from '../records/log.ts';
import { isSolved } from '../records/round-record.ts';
import { winsInMean, type Statistics } from '../records/statistics.ts';
import { titleBriefly } from './cartridge-games.ts';
import { nameRules } from './classic.ts';
import { formatDuration, formatNumber, sentences, sequence } from './format.ts';
import * as messages from './messages/statistics.ts';

/** `Classic: Beginner`, `Daily code`, `Game 7: Solo, 4 digits from 1 to 6`. */
export function nameKind({ origin, late, game, round, live }: LoggedGame): string {
  if (live && game !== undefined) return messages.liveKind({ title: titleBriefly(game) });
  if (live) return messages.partyKind({ rules: round ? nameRules(round) : '' });
  if (origin === 'daily') return late ? messages.archiveKind() : messages.dailyKind();
  return game === undefined ? messages.classicKind({ rules: round ? nameRules(round) : '' }) : titleBriefly(game);
}

function describeLiveOutcome({ game, round }: LoggedGame, { outcome, rank, players, isSetter }: LiveRecord): string {
  const guesses = round?.guesses.length ?? 0;
  if (game === undefined && rank) return messages.outcomeRanked({ rank, players, guesses });
  if (isSetter) return messages.outcomeAsSetter({ outcome });
  if (outcome !== 'won') return outcome === 'drawn' ? messages.outcomeDrawn() : messages.outcomeLost();
  const winner = 'you';
  return round && isSolved(round) ? messages.outcomeWonIn({ winner, guesses }) : messages.outcomeWon({ winner });
}

/** `Won in 5 guesses`. Told briefly, a game that was given up does not say when. */
export function describeOutcome(game: LoggedGame, { isBrief = false } = {}): string {
  const { round, live } = game;
  if (live) return describeLiveOutcome(game, live);
  const guesses = round?.guesses.length ?? 0;
  if (isWon(game)) {
    const winner = (hasTwoPlayers(game) && game.winner) || 'you';
    return round ? messages.outcomeWonIn({ winner, guesses }) : messages.outcomeWon({ winner });
  }
  if (!round || guesses >= round.limit) return messages.outcomeLost();
  return isBrief ? messages.outcomeGivenUp() : messages.outcomeGivenUpAfter({ guesses });
}

const ORIGIN_NOTES: Record<LoggedGame['origin'], (() => string) | null> = {
  dealt: null,
  daily: null,
  chosen: messages.noteChosenCode,
  friend: messages.noteFriendsCode,
  replay: messages.noteReplay,
};

/** `Won in 5 guesses, with hints`. */
export function describeLogged(game: LoggedGame): string {
  const origin = game.late ? messages.noteLate({ date: game.date ?? '' }) : ORIGIN_NOTES[game.origin]?.();
  return sequence([describeOutcome(game), game.helped && messages.noteHelped(), origin]);
}

type Figure = [label: string, value: string];

/** The headline figures. */
export function listFigures({ key, played, won, wonBy, helped, streak, bestStreak, bestTime }: Statistics): Figure[] {
  const wins: Figure[] = wonBy
    ? [
        [messages.gamesLeftWon(), formatNumber(wonBy.left)],
        [messages.gamesRightWon(), formatNumber(wonBy.right)],
      ]
    : [[messages.gamesWon(), messages.percentage({ percent: Math.round((100 * won) / played) })]];
  const streaks: Figure[] = [
    [messages.streak(), formatNumber(streak)],
    [messages.bestStreak(), formatNumber(bestStreak)],
  ];
  return [
    [messages.gamesPlayed(), formatNumber(played)],
    ...wins,
    ...(key === 'archive' ? [] : streaks),
    [messages.bestTime(), bestTime === null ? messages.noBestTime() : formatDuration(bestTime)],
    [messages.gamesHelped(), formatNumber(helped)],
  ];
}

/** The mean guesses of a win, and par. If the mean leaves wins out, it says which it is of. Brief, it fits one line. */
export function describeMean(statistics: Statistics, par: Par | null, { isBrief = false } = {}): string {
  const parFigure = par ? formatNumber(par.guesses, 2) : '';
  const parSentence = par ? messages.par({ par: parFigure, exact: par.exact }) : '';
  if (statistics.meanGuesses === null) return parSentence;
  const facts = { mean: formatNumber(statistics.meanGuesses, 2), wins: winsInMean(statistics) };
  if (!isBrief) return sentences(messages.mean(facts), parSentence);
  return messages.meanBriefly({
    ...facts,
    par: parFigure,
    parIs: !par ? 'unknown' : par.exact ? 'exact' : 'estimated',
  });
}

/** `1 win in 3 guesses, 2 wins in 4 guesses`. Empty if there is no win. */
export function listWins(histogram: readonly number[]): string {
  return sequence(histogram.map((wins, row) => wins > 0 && messages.winsIn({ wins, guesses: row + 1 })));
}
