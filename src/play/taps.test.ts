import { describe, expect, test } from 'vitest';
import { openClassic } from './classic.ts';
import { act, guesses } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const HOLES = 'abcd';
const KEYS = {
  '<': { type: 'erase' },
  '!': { type: 'guess' },
  F: { type: 'fill' },
  H: { type: 'hold', place: 2 },
  C: { type: 'copy', row: 1 },
};
const NO_REPEATS = { board: { pegs: 4, colors: 6, repeats: false } };

const open = (rules = {}, platform = memoryPlatform()) =>
  openClassic(platform, { saveName: 'classic', opening: { secret: '6543', ...rules } });

/** A digit taps that color, and a letter of HOLES that hole. */
function play(taps, style, game = open()) {
  for (const key of taps) {
    const target = HOLES.includes(key) ? { place: HOLES.indexOf(key) + 1 } : { color: Number(key) };
    game.send(key in KEYS ? { type: 'move', input: KEYS[key] } : { type: 'tap', style, ...target });
  }
  return game.view();
}

describe('by touch', () => {
  test.each([
    ['colors alone fill the row', '1234', '1234'],
    ['the same color twice is two pegs', '33', '33__'],
    ['a color moves to the hole that is tapped next', '3c', '__3_'],
    ['or stays, if that is its own', '3a', '3___'],
    ['further holes are painted', '3cda', '3_33'],
    ['a hole first gets black', 'b', '_1__'],
    ['the two ways mix', '3c45', '453_'],
    ['a color on a full row changes nothing', '12345', '1234'],
    ['until a hole is tapped', '12345b', '1534'],
    ['after Erase a color fills the gap', '1234<5', '1235'],
    ['after Erase nothing is left to move', '12<c', '1_2_'],
    ['a color goes round a held peg', '1234H!56', '526_'],
    ['a color does not type over a copied row', '1234!C5', '1234'],
    ['Fill takes the color just tapped', '12F', '1222'],
    ['a guess leaves nothing to move', '1234!a', '4___'],
  ])('%s', (_, taps, entry) => {
    const { screen, news } = play(taps, 'touch');
    expect([screen.entry, news.kind]).toEqual([entry, 'played']);
  });

  test('Fill is not refused because its color has just landed in the last hole', () => {
    expect(play('1234F', 'touch').news.kind).toBe('played');
    expect(play('1234FF', 'touch').news).toMatchObject({ refusal: { code: 'row-full' } });
  });

  test('without repeats, a color that is in the row is only selected', () => {
    expect(play('343', 'touch', open(NO_REPEATS)).screen).toMatchObject({ entry: '34__', selected: 3 });
  });

  test("any three taps of the manual's way leave what they leave by mouse", () => {
    const extend = (taps) => [...'12abcd'].map((key) => taps + key);
    const sequences = [''].flatMap(extend).flatMap(extend).flatMap(extend);
    for (const taps of sequences.filter((taps) => !/\d(\d|$)/.test(taps))) {
      const [touch, mouse] = ['touch', 'manual'].map((style) => play(`3a4bH${taps}`, style).screen);
      expect(touch, taps).toEqual(mouse);
    }
  });

  test('a peg that another tab has played on from is not moved', () => {
    const platform = memoryPlatform();
    const game = open({}, platform);
    play('3', 'touch', game);
    play('4b', 'manual', open({}, platform));
    expect(play('d', 'touch', game).screen.entry).toBe('34_4');
  });
});

test('by mouse a color is only selected', () => {
  expect(play('34', 'manual').screen).toMatchObject({ entry: '____', selected: 4 });
});

test('with Quick Fill a color is typed, a peg is taken out, and an empty hole takes the cursor', () => {
  expect(play('123b', 'quick-fill').screen.entry).toBe('1_3_');
  expect(play('c5', 'quick-fill').screen.entry).toBe('__5_');
  expect(play('12345', 'quick-fill').news).toMatchObject({ refusal: { code: 'row-full' } });
});

test('the view has the rows that a strict refusal or a hint names, for as long as it is shown', async () => {
  const game = open({ strict: true });
  expect((await act(game, ...guesses('1111', '3333', '4444'))).namedRows).toEqual([2]);
  expect(play('1', 'touch', game).namedRows).toEqual([]);
  expect((await act(game, 'hint', 'hint', 'hint')).namedRows).toEqual([1]);
  expect((await act(game, 'close-hint')).namedRows).toEqual([]);
});
