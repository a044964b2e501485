import { expect, test } from 'vitest';
import { dealSecret } from '../../rules/seed.ts';
import { after, cartridge } from '../testing/drive.ts';
import { screen } from './screen.ts';
import { playLine } from './line-input.ts';

/** Each step is a line, then the phase, the two corner numbers, and whose turn it is or who has won. */
function expectSeries(game, steps) {
  let state = cartridge(game);
  for (const [line, expected] of steps) {
    state = after(state, line);
    const { phase, left, right, turn, winner } = screen(state);
    expect(`${phase} ${left} ${right} ${(phase === 'over' ? winner : turn) ?? 'nobody'}`, line).toBe(expected);
  }
  return screen(state);
}

// The manual's matrix: a solo game, followed by the race and the duel on the same board.
for (const [solo, pegs, colors] of [
  [1, 3, 6],
  [4, 3, 9],
  [7, 4, 6],
  [10, 4, 9],
]) {
  const [first, second, third] = [1, 2, 3].map((n) => dealSecret('abc', { pegs, colors, repeats: true }, n));
  const miss = (secret) => (secret[0] === '1' ? '2' : '1').repeat(pegs);
  const highest = String(colors).repeat(pegs);

  test.each([
    [solo, 'L'],
    [solo + 1, 'R'],
    [solo + 2, 'R'],
  ])(`game %i has digits from 1 to ${colors}`, (game, pad) => {
    const outside = (colors + 1) % 10;
    expect(playLine(cartridge(game), `${pad}${outside}`).refusal).toEqual({ code: 'digit-out-of-range', span: colors });
  });

  test(`game ${solo} adds up the guesses, solved or not, and counts the games`, () => {
    const last = expectSeries(solo, [
      ['', 'play 0 0 left'],
      [`L${miss(first)}#`, 'play 1 0 left'],
      [`L${first}#`, 'over 2 1 left'],
      ['L0', 'play 0 1 left'],
      [`L${miss(second)}# `.repeat(11), 'play 11 1 left'],
      [`L${second}#`, 'over 14 2 left'],
      ['L5 a', 'play 0 2 left'],
      [`L${miss(third)}# `.repeat(8), 'over 22 3 nobody'],
    ]);
    expect(last).toMatchObject({ secret: third, entry: null, cursor: null, limit: 8 });
  });

  test(`game ${solo + 1} gives the solver a point and the next start`, () => {
    expectSeries(solo + 1, [
      ['', 'play 0 0 right'],
      [`R${miss(first)}#`, 'play 1 0 left'],
      [`L${first}#`, 'over 1 0 left'],
      ['R1', 'play 0 0 left'],
      [`L${miss(second)}# R${miss(second)}# `.repeat(6), 'over 1 0 nobody'],
      ['L1', 'play 0 0 right'],
      [`R${third}#`, 'over 1 1 right'],
      ['L1', 'play 0 1 right'],
      ['reset', 'play 0 0 right'],
    ]);
  });

  test(`game ${solo + 2} swaps the roles and charges the guesser`, () => {
    expectSeries(solo + 2, [
      ['', 'setup 0 0 right'],
      [`R${highest}#`, 'play 0 0 left'],
      [`L${miss(highest)}#`, 'play 1 0 left'],
      [`L${highest}#`, 'over 2 0 left'],
      ['R1', 'setup 0 0 left'],
      [`L${highest}# a`, 'play 0 0 right'],
      [`R${miss(highest)}# `.repeat(7), 'play 7 0 right'],
      [`R${highest}#`, 'over 2 8 right'],
      ['L1', 'setup 0 8 right'],
      [`R${highest}# ` + `L${miss(highest)}# `.repeat(8), 'over 10 8 nobody'],
    ]);
  });
}

test.each([
  [14, '', 'play 0 0 right', 'over 0 1 right', 'play 0 1 left', 'over 1 1 left'],
  [16, '', 'play 0 0 right', 'over 1 0 left', 'play 1 0 left', 'over 1 1 right'],
  [18, 'L*3**4***5#', 'setup 0 0 left', 'over 0 1 right', 'play 0 1 left', 'over 1 1 left'],
  [20, 'L*3**4***5#', 'setup 0 0 left', 'over 1 0 left', 'play 1 0 left', 'over 1 1 right'],
])('game %i alternates the first move', (game, setup, opening, firstEnd, restart, secondEnd) => {
  expectSeries(game, [
    ['', opening],
    [setup, 'play 0 0 right'],
    ['R*3# L**4# R***5#', firstEnd],
    ['R#', restart],
    ['L*3# R**4# L***5#', secondEnd],
  ]);
});

// Taking 2 from the first of 3-4-5 wins, and taking all 3 loses; the replies at A follow from the nim-sum.
test.each([
  [13, '', 'L*3# L**4#'],
  [15, '', 'L*3# L**4# L***1#'],
  [17, 'L*3**4***5#', 'L*3# L**4#'],
  [19, 'L*3**4***5#', 'L*3# L**4# L***1#'],
])('game %i is won and then lost against the computer', (game, setup, losing) => {
  // 1-4-5, 1-4-4; 0-4-4, 0-3-4; 0-3-3, 0-2-3; 0-2-2, 0-1-2; then the two endings part.
  const opening = 'L*2# L*1# L***1# L***1#';
  const ending = game === 13 || game === 17 ? 'L***1# L***1#' : 'L***2#';
  expectSeries(game, [
    ['a', setup ? 'setup 0 0 left' : 'play 0 0 left'],
    [setup, 'play 0 0 left'],
    [opening, 'play 0 0 left'],
    [ending, 'over 1 0 left'],
    ['L*', 'play 1 0 left'],
    [losing, 'over 1 1 right'],
  ]);
});

const picture = (game, line) => ({ ...screen(cartridge(game, line)), difficulty: null });

test.each([14, 16, 18, 20])('the difficulty switches do not touch Nim for two: game %i', (game) => {
  const moves = `${game > 16 ? 'L*3**4***5#' : ''} R*3# L**2#`;
  expect(picture(game, `a left-a ${moves}`)).toEqual(picture(game, moves));
  expect(picture(game, moves)).toMatchObject({ turn: 'right', lastMove: { by: 'left', stack: 2, take: 2 } });
});

test.each([
  [3, 'R123# L123# L1 L456# R111#'],
  [14, 'R*3# L**4# R***5# L1 L*1#'],
])('Game Reset in the middle of game %i starts a series from nothing', (game, line) => {
  expect(picture(game, line)).not.toEqual(picture(game, ''));
  expect(picture(game, `${line} reset`)).toEqual(picture(game, ''));
});
