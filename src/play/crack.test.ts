import { expect, test } from 'vitest';
import { MAX_CRACK_ROWS } from '../records/crack-save.ts';
import { LEVELS } from '../rules/board.ts';
import { score } from '../rules/score.ts';
import { whenIdle } from './controller.ts';
import { openCrack } from './crack.ts';
import { act, breakTasks } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const open = (platform = memoryPlatform(), setup = {}) => openCrack(platform, { saveName: 'solver', ...setup });
const add = (guess, black, white) => ({ type: 'add', guess, marks: { black, white } });
const CONFLICT = [add('1111', 0, 0), add('3456', 0, 1), add('1122', 3, 0)];

test('the computer cracks a code, which can then be reviewed', async () => {
  const crack = open();
  let view = await whenIdle(crack);
  while (view.status === 'playing') view = await act(crack, { type: 'add', marks: score('6536', view.offer.guess) });
  expect(view).toMatchObject({ status: 'solved', solvedRow: view.clues.length, finished: { secret: '6536' } });
  expect(crack.send(add('1111', 0, 0)).error.code).toBe('game-over');
  expect(await act(crack, 'restart')).toMatchObject({ confirmation: null, clues: [] });
});

test.each([
  [{ type: 'edit', row: 1, marks: { black: 1, white: 0 } }, 'changed'],
  [{ type: 'remove', row: 1 }, 'removed'],
  [{ type: 'remove' }, 'removed'],
  [{ type: 'tell-secret', secret: '2223' }, 'corrected'],
])('wrong marks name their rows, and %j mends them', async (cure, event) => {
  const crack = open();
  expect(await act(crack, ...CONFLICT)).toMatchObject({ conflict: [1, 3], cannotAdd: { code: 'conflict' } });
  expect(await act(crack, cure)).toMatchObject({ status: 'playing', news: { events: [{ type: event }] } });
});

test.each([
  [add('1117', 0, 0), 'color-out-of-range'],
  [add('1111', 3, 2), 'too-many-marks'],
  [{ type: 'edit', row: 1, marks: { black: 0, white: 0 } }, 'no-such-row'],
  [{ type: 'remove' }, 'nothing-to-undo'],
  [{ type: 'tell-secret', secret: '12' }, 'wrong-length'],
])('%j is refused as %s', async (action, code) => {
  expect(await act(open(), action)).toMatchObject({ clues: [], news: { refusal: { code } } });
});

test('the board has an end', async () => {
  const rows = Array(MAX_CRACK_ROWS + 1).fill(add('1122', 0, 0));
  expect((await act(open(), ...rows)).news.refusal.code).toBe('too-many-rows');
});

test('rows are saved, and are cleared only after asking', async () => {
  const platform = memoryPlatform();
  await act(open(platform), add('1122', 0, 0));
  const crack = open(platform, { board: LEVELS.advanced, isFreshVisit: true });
  expect(await whenIdle(crack)).toMatchObject({ offer: { remaining: 256 }, confirmation: { kind: 'clear-rows' } });
  expect(await act(crack, 'confirm')).toMatchObject({ board: LEVELS.advanced, clues: [] });
});

test('marks are never given to a guess that another tab has overtaken', async () => {
  const platform = memoryPlatform();
  const crack = open(platform);
  await act(open(platform), add('1122', 0, 0));
  expect((await act(crack, add(undefined, 1, 0))).news.refusal.code).toBe('no-guess-yet');
});

test("without the solver the player's own guesses are still marked", async () => {
  const platform = memoryPlatform();
  const mend = breakTasks(platform, 'no-memory');
  const crack = open(platform);
  expect(await act(crack, add('1122', 0, 0))).toMatchObject({ failure: 'no-memory', clues: [{ guess: '1122' }] });
  mend();
  expect(await act(crack, 'retry')).toMatchObject({ failure: null, offer: { remaining: 256 } });
});
