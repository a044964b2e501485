import { expect, test } from 'vitest';
import { start } from '../games/classic/game.ts';
import { screen } from '../games/classic/screen.ts';
import { LEVELS } from '../rules/board.ts';
import { chooseWay, currentWay } from './ways.ts';

const screenOf = (rules) => screen(start({ ...rules, seed: 'a' }));
const custom = screenOf({ guesses: 9 });

test.each(['beginner', 'intermediate', 'advanced', 'bulls-and-cows', '5x8', '10x10', 'easy', 'strict', 'adversary'])(
  '%s is known by its rules, and choosing it again starts a game only when the last is over',
  (way) => {
    const rules = chooseWay(custom, way);
    const playing = screenOf(rules);
    expect(currentWay(playing)).toBe(way);
    expect(chooseWay(playing, way)).toBeUndefined();
    expect(chooseWay({ ...playing, status: 'won' }, way)).toEqual(rules);
  },
);

test('a twist keeps the level, and any other mixture is a custom game', () => {
  expect(chooseWay(screenOf({ board: LEVELS.advanced, easy: true }), 'strict')).toMatchObject({
    board: LEVELS.advanced,
    strict: true,
    easy: false,
  });
  const mixtures = [
    custom,
    screenOf({ strict: true, easy: true }),
    screenOf({ board: { ...LEVELS.beginner, repeats: false } }),
  ];
  expect(mixtures.map(currentWay)).toEqual([null, null, null]);
});
