import { describe, expect, test } from 'vitest';
import { LEVELS } from '../rules/board.ts';
import { openClassic } from './classic.ts';
import { whenIdle } from './controller.ts';
import { readLog } from './saves/game-log.ts';
import { classicGame, sharedOpening } from './shared-games.ts';
import { act, breakTasks, guesses, IN_VIEW, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const open = (platform = memoryPlatform(), opening = { secret: '3456' }, setup = {}) =>
  openClassic(platform, { saveName: 'classic', opening, ...setup });
const type = (color) => ({ type: 'move', input: { type: 'type', color } });

describe('hints', () => {
  test('tell more at each step, then start again', async () => {
    const game = open();
    await act(game, ...guesses('1122'), type(1));
    const shown = [];
    for (let n = 0; n < 5; n++) shown.push((await act(game, 'hint')).hint);
    expect(shown).toMatchObject([
      { advice: { step: 'remaining', remaining: 256 }, next: 'certain' },
      { advice: { step: 'certain', survey: { absent: [1, 2] } }, next: 'objection' },
      { advice: { step: 'objection', objection: { rows: [1] } }, next: 'best' },
      { advice: { step: 'best', hint: { exact: true } }, next: null, guess: expect.stringMatching(/^\d{4}$/) },
      { step: 'remaining' },
    ]);
  });

  test('say why colors are ruled out, a reason at a time with its rows lit, and then go on', async () => {
    const game = open(memoryPlatform(), { secret: '4456' });
    await act(game, ...guesses('1122', '1133'));
    expect((await act(game, 'hint', { type: 'hint', why: true })).hint.step).toBe('remaining');
    expect((await act(game, 'hint')).hint.offersWhy).toBe(true);
    const shown = [await act(game, { type: 'hint', why: true }), await act(game, 'hint'), await act(game, 'hint')];
    expect(shown).toMatchObject([
      { namedRows: [1], hint: { advice: { reasons: [{ fact: { colors: [1, 2], count: 0 } }] }, next: 'why' } },
      { namedRows: [2], hint: { advice: { reasons: [{ fact: { colors: [3], count: 0 } }] }, next: 'best' } },
      { hint: { step: 'best' } },
    ]);
  });

  test('skip the steps that have nothing to say, and the last one fills the row', async () => {
    const game = open();
    expect(game.send({ type: 'use-hint' }).error.code).toBe('no-guess-to-use');
    expect((await act(game, 'hint', 'hint')).hint.guess).toBe('1123');
    expect(await act(game, 'use-hint')).toMatchObject({ hint: null, screen: { entry: '1123', rows: [] } });
  });

  test('a second press while the coach thinks skips no step', async () => {
    const game = open();
    game.send({ type: 'hint' });
    game.send({ type: 'hint' });
    expect((await whenIdle(game)).hint.step).toBe('remaining');
  });

  test('unless it is meant to', async () => {
    const game = open();
    game.send({ type: 'hint' });
    game.send({ type: 'hint', skipsAhead: true });
    expect((await whenIdle(game)).hint.advice.step).toBe('best');
  });

  test('stay while a row is built, follow it, and go with the next guess or game', async () => {
    const game = open();
    await act(game, ...guesses('1122'), type(3), 'hint', 'hint');
    expect((await act(game, 'hint')).hint.advice.objection).toBeNull();
    expect((await act(game, type(1))).hint.advice.objection).toMatchObject({ rows: [1] });
    expect((await act(game, ...guesses('3344'))).hint).toBeNull();
    expect(await act(open(), 'hint', 'new-game')).toMatchObject({ hint: null, isHelped: false });
  });

  test('checking a code leaves the steps where they were', async () => {
    const game = open();
    const checked = await act(game, ...guesses('1122'), 'hint', { type: 'hint', code: '1333' });
    expect(checked.hint.advice).toMatchObject({ step: 'objection', entry: '1333' });
    expect((await act(game, 'hint')).hint.step).toBe('certain');
  });

  test('one that never arrived is no help, and asking again tries the same step', async () => {
    const platform = memoryPlatform();
    const mend = breakTasks(platform, 'not-loaded');
    const game = open(platform);
    expect(await act(game, 'hint')).toMatchObject({ isHelped: false, hint: { failure: 'not-loaded' } });
    mend();
    expect(await act(game, 'hint')).toMatchObject({ isHelped: true, hint: { step: 'remaining', failure: null } });
  });

  test.each([{ type: 'close-hint' }, OUT_OF_VIEW, ...guesses('1111')])('nor is one cut off by %j', async (action) => {
    const game = open();
    game.send({ type: 'hint' });
    game.send(action);
    // Tasks take turns, so the first has ended when this one has.
    await act(open(), 'hint');
    expect(game.view()).toMatchObject({ isHelped: false, hint: null });
  });

  test('one that arrives does not write over a guess made in another tab', async () => {
    const platform = memoryPlatform();
    const game = open(platform);
    game.send({ type: 'hint' });
    open(platform).send(guesses('1122')[0]);
    await whenIdle(game);
    expect(open(platform).view()).toMatchObject({ isHelped: false, screen: { guessesLeft: 9 } });
  });
});

describe('a new game', () => {
  test('asks first once a guess is made, and the old one is then lost', async () => {
    const platform = memoryPlatform();
    const game = open(platform);
    const advanced = { type: 'new-game', rules: { board: LEVELS.advanced } };
    expect((await act(game, ...guesses('1111'), advanced)).confirmation.kind).toBe('give-up');
    expect(await act(game, 'cancel', 'confirm')).toMatchObject({ confirmation: null, screen: { guessesLeft: 9 } });
    expect((await act(game, advanced, 'confirm')).screen).toMatchObject({ board: LEVELS.advanced, rows: [] });
    expect(await readLog(platform)).toMatchObject([{ round: { guesses: ['1111'] } }]);
  });

  test('has another secret on each device that holds the same save', async () => {
    const here = memoryPlatform();
    await act(open(here, {}), ...guesses('1111'));
    const there = { ...memoryPlatform(Object.fromEntries(here.texts)), fillRandom: (bytes) => bytes.fill(99) };
    const seeds = [];
    for (const platform of [here, there]) {
      await act(open(platform, {}), 'new-game', 'confirm');
      seeds.push(JSON.parse(platform.texts.get('classic')).setup.seed);
    }
    expect(seeds[0]).not.toBe(seeds[1]);
  });

  test("is refused after a friend's code, and is the same again after a replay", async () => {
    const shared = classicGame({ board: LEVELS.beginner, limit: 10, secret: '1234', guesses: ['1122', '1234'] });
    const friend = openClassic(memoryPlatform(), sharedOpening({ ...shared, guesses: [] }));
    expect(friend.send({ type: 'new-game' }).error.code).toBe('only-one-game');
    const replay = openClassic(memoryPlatform(), sharedOpening(shared, 2));
    expect((await act(replay, ...guesses('1234'), 'new-game')).screen).toMatchObject({ guessesLeft: 9, secret: null });
  });

  test('a fresh visit asks before it replaces a game of other rules, and a reload does not', async () => {
    const platform = memoryPlatform();
    const opening = { board: LEVELS.advanced };
    await act(open(platform, opening), { type: 'new-game', rules: { board: LEVELS.beginner } }, ...guesses('1111'));
    expect(open(platform, opening).view().confirmation).toBeNull();
    const visit = open(platform, opening, { isFreshVisit: true });
    expect(visit.view().confirmation.kind).toBe('give-up-for-opening');
    expect((await act(visit, 'confirm')).screen.board).toEqual(LEVELS.advanced);
  });
});

test('a refusal keeps the answer before it, and that of a held key is no news', async () => {
  const game = open();
  const enter = { type: 'move', input: { type: 'guess' } };
  expect((await act(game, ...guesses('1122'), { ...enter, mayBeKeyRepeat: true })).news.kind).toBe('played');
  expect((await act(game, enter)).news).toMatchObject({
    refusal: { code: 'unfinished' },
    previous: [{ type: 'answered' }],
  });
});

describe('the adversary on a large board', () => {
  const opening = { adversary: true, board: { pegs: 5, colors: 9, repeats: true } };

  test('answers from a task, once, though two tabs wait for it', async () => {
    const platform = memoryPlatform();
    const first = open(platform, opening);
    first.send(guesses('11223')[0]);
    expect(first.view().screen.waiting).toBe(true);
    const views = await Promise.all([first, open(platform, opening)].map(whenIdle));
    expect(views.map(({ screen, news }) => [screen.guessesLeft, news.kind])).toEqual([
      [9, 'played'],
      [9, 'opened'],
    ]);
  });

  test('says why it cannot, and is asked again at the next move or sight of the game', async () => {
    const platform = memoryPlatform();
    const mend = breakTasks(platform, 'not-loaded');
    const game = open(platform, opening);
    expect(await act(game, ...guesses('11223'))).toMatchObject({ failure: 'not-loaded', screen: { waiting: true } });
    expect((await act(game, OUT_OF_VIEW, IN_VIEW)).failure).toBe('not-loaded');
    mend();
    expect(await act(game, type(1))).toMatchObject({ failure: null, screen: { waiting: false, guessesLeft: 9 } });
  });
});
