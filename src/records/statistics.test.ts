import { expect, test } from 'vitest';
import { LEVELS } from '../rules/board.ts';
import { addDays } from './calendar.ts';
import { skillGames, statisticsOf } from './statistics.ts';

let clock = 0;
function game(guesses, fields = {}, rules = {}) {
  const round = { board: LEVELS.beginner, limit: 10, secret: '1234', guesses: guesses.split(' '), ...rules };
  return { endedAt: ++clock, elapsed: 9000, origin: 'dealt', helped: false, round, ...fields };
}
const win = (fields, rules) => game('1111 1234', fields, rules);
const loss = (fields) => game('1111', fields);
const day = (date, make = win) => make({ origin: 'daily', date });
const only = (games, today = '2024-03-11') => statisticsOf(games, today)[0];

test('played, won, streaks, best time and the chart', () => {
  const games = [win(), win({ elapsed: 4000 }), game('1111 2222 1234'), loss(), win()];
  expect(only(games.toReversed())).toMatchObject({ played: 5, won: 4, streak: 1, bestStreak: 3, bestTime: 4000 });
  expect(only(games)).toMatchObject({ histogram: [0, 3, 1, 0, 0, 0, 0, 0, 0, 0], meanGuesses: 2.25 });
});

test.each([{ helped: true }, { origin: 'chosen' }, { origin: 'friend' }])('%o sets no record', (fields) => {
  expect(only([win(fields)])).toMatchObject({ won: 1, bestStreak: 0, bestTime: null, meanGuesses: null });
});

test('a hint does not save a streak from a loss, and replays do not count', () => {
  expect(only([win(), loss({ helped: true }), win({ origin: 'replay' })])).toMatchObject({ played: 2, streak: 0 });
});

test('each level, way of playing and Cartridge game has its own figures', () => {
  const games = [
    win(),
    win({}, { board: LEVELS.advanced }),
    win({}, { strict: true }),
    win({ game: 7, winner: 'left' }),
  ];
  const keys = statisticsOf(games, '2024-03-11').map(({ key }) => key);
  expect(keys).toEqual(['cartridge 7', 'classic 4x6 strict', 'classic 4x8', 'classic 4x6']);
});

test('between two players, a streak is one of theirs', () => {
  const games = ['left', 'left', 'left', 'right', 'right'].map((winner) => win({ game: 8, winner }));
  expect(only(games)).toMatchObject({ wonBy: { left: 3, right: 2 }, streak: 2, bestStreak: 3 });
});

test.each([
  [['2024-03-09', '2024-03-10', '2024-03-11'], 3, 3],
  [['2024-03-09', '2024-03-10'], 2, 2],
  [['2024-02-28', '2024-02-29', '2024-03-01'], 0, 3],
  [['2024-03-08', '2024-03-09', '2024-03-11', '2024-03-11'], 1, 2],
])('daily wins on %j are a streak of %i, and at best %i', (dates, streak, bestStreak) => {
  expect(only(dates.map((date) => day(date)))).toMatchObject({ streak, bestStreak });
});

test("losing today's code ends the streak", () => {
  expect(only([day('2024-03-10'), day('2024-03-11', loss)]).streak).toBe(0);
  expect(addDays('2024-12-31', 1)).toBe('2025-01-01');
});

test('skill is drawn from the last 30 games that were played out without help', () => {
  const playedOut = [win(), win({ origin: 'friend' }), game('1111 '.repeat(10).trim())];
  expect(skillGames(only([...playedOut, win({ helped: true }), loss()]))).toEqual(playedOut);
  const many = Array.from({ length: 31 }, () => win());
  expect(skillGames(only(many))).toEqual(many.slice(1));
});
