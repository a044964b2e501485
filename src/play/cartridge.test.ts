import { afterEach, describe, expect, test, vi } from 'vitest';
import { lineAction as line } from './cartridge-line.ts';
import { COMPUTER_PAUSE_MS, openCartridge } from './cartridge.ts';
import { act, IN_VIEW, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const open = (game, platform = memoryPlatform(), setup = {}) =>
  openCartridge(platform, { saveName: 'cartridge', options: { game, seed: 'abc' }, ...setup });
const keys = (text) => ({ type: 'press', inputs: [...text].map((key) => ({ type: 'key', seat: 'left', key })) });
const choose = (game) => ({ type: 'choose-game', game });

afterEach(() => vi.useRealTimers());

describe('choosing a game', () => {
  test.each([
    [1, 'L111#'],
    [3, 'R123#'],
    [14, 'R*1#'],
    [18, 'L*5#'],
  ])('asks before it ends game %i after %s', async (game, played) => {
    const console = open(game);
    expect(await act(console, line(played), choose(7))).toMatchObject({ confirmation: { game: 7 }, screen: { game } });
    expect((await act(console, 'cancel', 'confirm')).screen.game).toBe(game);
    expect((await act(console, choose(7), 'confirm')).screen).toMatchObject({ game: 7, phase: 'play' });
  });

  test('asks nothing where nothing is lost', async () => {
    expect(await act(open(1), line('L12'), choose(7))).toMatchObject({ confirmation: null, screen: { game: 7 } });
  });

  test('leaves the game that is on as it is', async () => {
    expect(await act(open(1), line('L111#'), choose(1))).toMatchObject({ confirmation: null, screen: { left: 1 } });
  });

  test('a fresh visit to another game asks too, and so does a switch that is told to', async () => {
    const platform = memoryPlatform();
    const console = open(1, platform);
    const reset = { type: 'press', inputs: [{ type: 'reset' }] };
    expect((await act(console, line('L111#'), { ...reset, asksFirst: true })).confirmation).toMatchObject({
      game: null,
    });
    expect(open(2, platform).view().confirmation).toBeNull();
    expect(open(2, platform, { isFreshVisit: true }).view().confirmation.game).toBe(2);
    expect((await act(console, reset)).screen.rows).toEqual([]);
  });
});

test('the computer moves after a pause, and only while it can be seen', () => {
  vi.useFakeTimers();
  const console = open(13);
  const turnAfter = (action, milliseconds) => {
    console.send(action);
    vi.advanceTimersByTime(milliseconds);
    return console.view().screen.turn;
  };
  expect(turnAfter(keys('*1#'), COMPUTER_PAUSE_MS - 1)).toBe('right');
  expect(turnAfter(OUT_OF_VIEW, 10 * COMPUTER_PAUSE_MS)).toBe('right');
  expect(turnAfter(IN_VIEW, COMPUTER_PAUSE_MS)).toBe('left');
  expect(console.view().news.events).toMatchObject([{ type: 'moved', move: { by: 'right' } }]);
});

test('the words of a line count up to the one that is refused', async () => {
  const { news, screen } = await act(open(13), line('a L*3# L*9#'));
  expect(screen.stacks).toEqual([0, 4, 4]);
  expect(news.refusal.code).toBe('too-many-objects');
  expect(news.previous.filter(({ type }) => type === 'moved')).toHaveLength(2);
});

describe('the coach', () => {
  test('types its guess, and in a race only counts', async () => {
    expect((await act(open(7), keys('6'), 'hint', 'hint', 'use-hint')).screen.entry).toBe('1123');
    expect((await act(open(2), 'hint', 'hint')).hint).toMatchObject({ step: 'remaining', next: null, isRace: true });
  });

  test('has no hint while a secret is set or the computer is to move', async () => {
    expect(await act(open(3), 'hint')).toMatchObject({ isHelped: false, news: { refusal: { code: 'no-hint' } } });
    expect(await act(open(13), OUT_OF_VIEW, keys('*1#'), 'hint')).toMatchObject({ isHelped: false, tutor: null });
  });

  test('tutors one turn of Nim', async () => {
    const console = open(14);
    expect(await act(console, 'hint', line('R**1'))).toMatchObject({ isHelped: true, tutor: { stacks: [3, 4, 5] } });
    expect((await act(console, 'use-hint')).screen.chosen).toEqual({ stack: 1, take: 2 });
    expect((await act(console, 'hint', line('R#'))).tutor).toBeNull();
  });

  test('allows undo, which keeps the guess or erases it', async () => {
    const console = open(1);
    const refusal = async (...actions) => (await act(console, ...actions)).news.refusal.code;
    expect(await refusal('undo')).toBe('not-helped');
    expect(await refusal('hint', 'undo')).toBe('nothing-to-undo');
    expect((await act(console, line('L111#112#'), 'undo')).screen).toMatchObject({ entry: '112', cursor: 1, left: 1 });
    expect((await act(console, { type: 'undo', erases: true })).screen).toMatchObject({ entry: '___', left: 0 });
  });
});

test('two devices with one save deal their next games from different seeds, unless the seed was chosen', async () => {
  async function nextSeeds(options) {
    const here = memoryPlatform();
    await act(open(7, here, { options }), line('L1111#'));
    const there = { ...memoryPlatform(Object.fromEntries(here.texts)), fillRandom: (bytes) => bytes.fill(99) };
    for (const platform of [here, there]) await act(open(7, platform, { options }), line('reset'));
    return new Set([here, there].map(({ texts }) => JSON.parse(texts.get('cartridge')).setup.seed));
  }
  expect((await nextSeeds({ game: 7 })).size).toBe(2);
  expect([...(await nextSeeds({ game: 7, seed: 'abc' }))]).toEqual(['abc']);
});

test('the computer is said to be gentle in one-player Nim at B, and nowhere else', async () => {
  const gentle = Array.from({ length: 20 }, (_, n) => n + 1).filter((game) => open(game).view().isComputerGentle);
  expect(gentle).toEqual([13, 15, 17, 19]);
  expect((await act(open(13), line('a'))).isComputerGentle).toBe(false);
});
