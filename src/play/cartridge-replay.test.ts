import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCartridgeSave } from '../records/cartridge-save.ts';
import { lineAction as line } from './cartridge-line.ts';
import { cartridgeReplay } from './cartridge-replay.ts';
import { openCartridge } from './cartridge.ts';
import { openClassic } from './classic.ts';
import { classicGame, sharedOpening } from './shared-games.ts';
import { act, guesses } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const board = { pegs: 3, colors: 9, repeats: true };
const GAME = classicGame({ board, limit: 8, secret: '789', guesses: ['123', '798', '789'], digits: true, race: true });
const open = (platform, setup = {}) =>
  openCartridge(platform, { ...cartridgeReplay(platform.store, GAME, 3), ...setup });

test('a replay is the one-player game of the same digits, with the earlier rows and the limit', () => {
  expect(open(memoryPlatform()).view()).toMatchObject({
    isReplay: true,
    screen: { game: 4, limit: 8, difficulty: { right: 'a' }, rows: [{ guess: '123' }, { black: 1, white: 2 }] },
  });
});

test('it resumes, is logged as a replay, and begins again at a digit, a reset or a fresh visit', async () => {
  const platform = memoryPlatform();
  await act(open(platform), line('L111#'));
  const console = open(platform, { isFreshVisit: true });
  const { finished } = await act(console, line('L789#'));
  expect(finished).toMatchObject({ origin: 'replay', round: { guesses: ['123', '798', '111', '789'] } });
  expect(open(platform).view().screen.phase).toBe('over');
  expect(open(platform, { isFreshVisit: true }).view().screen).toMatchObject({ phase: 'play', left: 2 });
  for (const again of ['L789# L1', 'L111# reset']) {
    expect((await act(console, line(again))).screen).toMatchObject({ phase: 'play', left: 2 });
  }
});

test('it keeps its game, its limit and the rows that it was given', async () => {
  const console = open(memoryPlatform());
  const switches = [{ type: 'select' }, { type: 'difficulty', side: 'right', position: 'b' }];
  for (const action of [
    ...switches.map((input) => ({ type: 'press', inputs: [input] })),
    { type: 'choose-game', game: 1 },
  ]) {
    expect(console.send(action).error).toEqual({ code: 'in-replay' });
  }
  expect((await act(console, 'hint')).canUndo).toBe(false);
  expect(await act(console, line('L111#'), 'undo')).toMatchObject({
    canUndo: false,
    screen: { left: 2, entry: '111' },
  });
});

test.each([{ digits: false }, { limit: 10 }, { strict: true }, { board: { ...board, repeats: false } }])(
  'a game with %o is not for the television',
  (change) => expect(cartridgeReplay(memoryPlatform().store, { ...GAME, ...change }, 1)).toBeNull(),
);

test("a replay under way on Classic's board stays there until it is over", async () => {
  const platform = memoryPlatform();
  const classic = openClassic(platform, sharedOpening(GAME, 2));
  await act(classic, ...guesses('111'));
  expect(cartridgeReplay(platform.store, GAME, 2)).toBeNull();
  await act(classic, ...guesses('789'));
  expect(cartridgeReplay(platform.store, GAME, 2)).not.toBeNull();
});

test('a stored replay opens, unless its rows could not have been played', () => {
  const text = readFileSync(new URL('../records/fixtures/cartridge-2.json', import.meta.url), 'utf8');
  expect(readCartridgeSave(text).value.state.match).toMatchObject({ secret: '789', entry: '7__', rows: { length: 2 } });
  for (const guess of ['789', '7980'])
    expect(readCartridgeSave(text.replace('798', guess)).error.fault).toBe('badConsole');
});
