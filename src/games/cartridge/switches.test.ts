import { expect, test } from 'vitest';
import { cartridge } from '../testing/drive.ts';
import { screen } from './screen.ts';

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
