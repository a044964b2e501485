import type { LoggedGame } from '../records/log.ts';
import { hasTwoPlayers, isWon, type Statistics } from '../records/statistics.ts';
import { describeGame } from './cartridge-games.ts';
import { nameRules } from './classic.ts';
import { capitalize, countGuesses, formatDuration } from './format.ts';

/** `Classic: Beginner`, `Daily puzzle`, `Game 7: Solo, 4 digits from 1 to 6`. */
export function nameKind({ origin, game, round }: LoggedGame): string {
  if (origin === 'daily') return 'Daily puzzle';
  if (game === undefined) return `Classic: ${round ? nameRules(round) : ''}`;
  const { name, family } = describeGame(game);
  return `Game ${game}: ${name}, ${family}`;
}

function describeOutcome(game: LoggedGame): string {
  const { round, winner } = game;
  const won = hasTwoPlayers(game) && winner ? `${capitalize(winner)} won` : 'Won';
  if (isWon(game)) return round ? `${won} in ${countGuesses(round.guesses.length)}` : won;
  return round && round.guesses.length < round.limit ? `Given up after ${countGuesses(round.guesses.length)}` : 'Lost';
}

const ORIGIN_NOTES = { dealt: '', daily: '', chosen: 'chosen code', friend: "a friend's code", replay: 'replay' };

/** `Won in 5 guesses, helped`. */
export function describeLogged(game: LoggedGame): string {
  return [describeOutcome(game), game.helped ? 'helped' : '', ORIGIN_NOTES[game.origin]].filter(Boolean).join(', ');
}

/** The headline figures, each as a label and a value. */
export function listFigures({
  played,
  won,
  wonBy,
  helped,
  streak,
  bestStreak,
  bestTime,
}: Statistics): [string, string][] {
  const wins: [string, string][] = wonBy
    ? [
        ['Left won', wonBy.left.toLocaleString('en-US')],
        ['Right won', wonBy.right.toLocaleString('en-US')],
      ]
    : [['Won', `${Math.round((100 * won) / played)}%`]];
  return [
    ['Played', played.toLocaleString('en-US')],
    ...wins,
    ['Streak', streak.toLocaleString('en-US')],
    ['Best streak', bestStreak.toLocaleString('en-US')],
    ['Best time', bestTime === null ? 'none' : formatDuration(bestTime)],
    ['Helped', helped.toLocaleString('en-US')],
  ];
}
