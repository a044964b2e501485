import { expect, test } from 'vitest';
import { screen as cartridgeScreen } from '../games/cartridge/screen.ts';
import { playLine } from '../games/cartridge/line-input.ts';
import { apply, start } from '../games/classic/game.ts';
import { screen as classicScreen } from '../games/classic/screen.ts';
import { cartridge } from '../games/testing/drive.ts';
import { statisticsOf } from '../records/statistics.ts';
import { LEVELS } from '../rules/board.ts';
import { announceCartridge, announceTurn, explainCartridge } from './cartridge.ts';
import { announceClassic, nameBoard } from './classic.ts';
import { formatDuration, quote } from './format.ts';
import { describeMean } from './statistics.ts';

test.each([
  ['1355', '1 black, 1 white. 9 guesses left.'],
  ['5514', '1 black, 1 white. 9 guesses left.'],
  ['1234', 'You cracked it in 1 guess! The code was black, white, red, blue.'],
])('Classic announces %s once, briefly', (code, sentence) => {
  const { state, events } = apply(start({ secret: '1234' }), { type: 'guess', code }).value;
  expect(announceClassic(events, classicScreen(state))).toBe(sentence);
});

test.each([
  [3, '', 'R45', '2 of 3 digits set. Place 3.'],
  [3, 'R123#', 'L135#', "1 black, 1 white. 11 guesses left. Left player's turn."],
  [3, 'R123# L123#', 'L1', 'Game 3 begins. Left player sets the code.'],
  [18, '', 'reset', 'Game 18 begins. Left player builds the stacks.'],
  [13, 'a', 'L*3#', 'You took 3 from stack 1. The computer took 1 from stack 3. Stacks: 0, 4, 4.'],
  [19, 'L*1#', 'L*1#', 'You took 1 from stack 1. The computer wins! You 0, computer 1.'],
])('game %i after "%s" announces %s', (game, before, line, sentence) => {
  const { state, events } = playLine(cartridge(game, before), line);
  const said = [announceCartridge, announceTurn].map((announce) => announce(events, cartridgeScreen(state)));
  expect(said.join(' ').trim()).toBe(sentence);
});

test.each([
  ['L123', 'Press # to enter the code'],
  ['L**3', 'Press * to go back to the first.'],
])('a digit too many after %s is told: %s', (before, advice) => {
  const { state, refusal } = playLine(cartridge(1, before), 'L4');
  expect(explainCartridge(refusal, cartridgeScreen(state))).toContain(advice);
});

test.each([
  [4, 7, true, 'Intermediate'],
  [4, 10, false, 'Bulls and Cows'],
  [4, 10, true, '4x10'],
  [4, 6, false, '4x6, no repeats'],
])('%i pegs, %i colors, repeats %s is called %s', (pegs, colors, repeats, name) => {
  expect(nameBoard({ pegs, colors, repeats })).toBe(name);
});

const win = (guesses, facts) => ({
  endedAt: 1,
  elapsed: 1,
  origin: 'dealt',
  helped: false,
  round: { board: LEVELS.beginner, limit: 10, secret: '1234', guesses: [...Array(guesses - 1).fill('1111'), '1234'] },
  ...facts,
});

test.each([
  [[], 'Your wins take'],
  [[{ helped: true }], 'Your wins without help take'],
  [[{ origin: 'friend' }], 'Your wins on random codes take'],
  [[{ helped: true }, { origin: 'chosen' }], 'Your wins without help on random codes take'],
])('beside the wins %j, the mean says what it is of', (others, subject) => {
  const [statistics] = statisticsOf([win(3), win(4), ...others.map((facts) => win(1, facts))], '2026-01-01');
  const par = { guesses: 4.34, exact: false };
  expect(describeMean(statistics, par)).toBe(`${subject} 3.50 guesses on average. Par is about 4.34.`);
});

test('quoted text is short, printable and well formed', () => {
  expect(quote('a\u001b[2J')).toBe('"a?[2J"');
  expect(quote(`${'x'.repeat(39)}🎲`)).toBe(`"${'x'.repeat(39)}?..."`);
});

test('durations', () => {
  expect([999, 245_000, 3_845_000].map(formatDuration)).toEqual(['0:00', '4:05', '1:04:05']);
});
