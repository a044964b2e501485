import { expect, test } from 'vitest';
import { LEVELS } from '../rules/board.ts';
import { formatClue } from '../rules/clue.ts';
import { score } from '../rules/score.ts';
import { openAnalysis } from './analysis.ts';
import { whenIdle } from './controller.ts';
import { analysisAddress, readAnalysisAddress } from './saves/analysis-address.ts';
import { act, breakTasks, IN_VIEW, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const read = (query) => readAnalysisAddress(new URLSearchParams(query));
const open = (query = '', platform = memoryPlatform(), player) => openAnalysis(platform, read(query).value, player);
const type = (text) => ({ type: 'type', text });
const entering = (...texts) => texts.flatMap((text) => [type(text), 'enter']);
const rowsOf = ({ clues }) => clues.map(formatClue).join(' ');

test('clues follow one another, and each position has its codes, what is certain, and a ranking', async () => {
  const board = open();
  const view = await act(board, ...entering('1122 0 0', '3345:1B2W'));
  expect(view).toMatchObject({ draft: '', survey: { remaining: 40, absent: [1, 2], present: [3] }, canListMore: true });
  expect(view.ranking).toMatchObject({ rankingExact: true, ranking: { length: 5, 0: { guess: view.offer.guess } } });
  expect(await act(board, 'list-more')).toMatchObject({ survey: { codes: { length: 40 } }, canListMore: false });
  expect((await act(board, 'remove')).survey).toMatchObject({ remaining: 256, codes: { length: 12 } });
});

test('choosing the answers of the first guess walks down to the code, through parts of the sizes shown', async () => {
  const board = open();
  let view = await whenIdle(board);
  while (view.status === 'playing') {
    const { guess, parts } = view.ranking.ranking[0];
    const marks = score('6536', guess);
    view = await act(board, { type: 'add', guess, marks });
    expect(view.survey.remaining).toBe(parts[`${marks.black},${marks.white}`]);
  }
  expect(view).toMatchObject({ status: 'solved', ranking: null, finished: { secret: '6536' } });
});

test('a draft that is a guess is weighed, and goes with its turn', async () => {
  const board = open();
  const view = await act(board, type('black black white white'));
  expect(view).toMatchObject({ own: '1122', weighed: { exact: true, loss: expect.closeTo(77 / 1296, 9) } });
  expect(board.send({ type: 'enter' }).error.code).toBe('needs-marks');
  const marked = await act(board, { type: 'add', guess: '1122', marks: { black: 0, white: 4 } });
  expect(marked).toMatchObject({ draft: '', own: null, weighed: null });
});

test.each([
  ['1122:1,0\n3347:1,0', 'refused-line'],
  ['1122:0,0 '.repeat(31), 'too-many-rows'],
])('%j is refused whole, and stays in the draft', async (text, code) => {
  const board = open();
  await act(board, type(text));
  expect(board.send({ type: 'enter' }).error.code).toBe(code);
  expect(board.view()).toMatchObject({ clues: [], draft: text });
});

test('pasted clues that conflict are named, and can be corrected', async () => {
  const board = open();
  expect(await act(board, ...entering('1111:0,0 3456:0,1 1122:3,0'))).toMatchObject({
    conflict: [1, 3],
    ranking: null,
  });
  const mended = await act(board, { type: 'edit', row: 1, marks: { black: 1, white: 0 } });
  expect(mended).toMatchObject({ conflict: null, ranking: { rankingExact: true } });
});

test("a style of marks that clues show is kept for the next, unless the player's settings name one", async () => {
  const typed = entering('1122 1S0B', '3345 1B');
  expect(rowsOf(await act(open(), ...typed))).toBe('1122:1,0 3345:0,1');
  const player = () => ({ marks: 'black-white' });
  expect(rowsOf(await act(open('', memoryPlatform(), player), ...typed))).toBe('1122:1,0 3345:1,0');
});

test('both modes have the saved rows, which neither a link nor easy marks displace', async () => {
  const platform = memoryPlatform();
  await act(open('', platform), ...entering('1122:0,0'));
  await act(open('clues=1234:1,1', platform), ...entering('1356:0,2'), 'restart', 'confirm');
  await act(open('easy', platform), ...entering('3111:WBW-'));
  const cracking = await whenIdle(open('crack', platform));
  expect([rowsOf(cracking), cracking.offer.remaining, cracking.ranking]).toEqual(['1122:0,0', 256, null]);
});

test('easy marks and Strict change what is ranked', async () => {
  const easy = await act(open(), { type: 'restart', easy: true }, ...entering('3111 wbw-'));
  expect(easy.ranking).toMatchObject({ rankingExact: false, ranking: { 0: { partsExact: true } } });
  const strict = await act(open('clues=1112:3,0'), { type: 'guess-among', possibleOnly: true });
  expect(new Set(strict.ranking.ranking.map(({ possible }) => possible))).toEqual(new Set([true]));
});

test('work that failed or was put out of view starts again', async () => {
  const platform = memoryPlatform();
  const mend = breakTasks(platform, 'not-loaded');
  const board = open('', platform);
  expect(await act(board, ...entering('1122:0,0'))).toMatchObject({ failure: 'not-loaded', clues: { length: 1 } });
  mend();
  board.send({ type: 'retry' });
  board.send(OUT_OF_VIEW);
  expect(board.view().isBusy).toBe(false);
  expect(await act(board, IN_VIEW)).toMatchObject({ failure: null, ranking: { rankingExact: true } });
});

test.each([
  'board=4x6&clues=1122:1,0+3345:1,2&weigh=3456',
  'board=4x10&no-repeats&possible-only&crack&clues=1052:0,2',
  'board=4x6&easy&clues=3111:WBW-+1234:WW--',
  'board=3x4&clues=',
])('the address %s is written as it was read', (query) => {
  const board = open(query);
  board.send(OUT_OF_VIEW);
  expect(analysisAddress(board.view())).toBe(`solver?${query}`);
});

test('a released address keeps its save, and an empty board keeps its address', () => {
  expect(['', 'level=advanced'].map((query) => read(query).value.saveName)).toEqual(['solver', 'solver?board=4x8']);
  expect(analysisAddress({ board: LEVELS.beginner, clues: [] }, { isExplicit: false })).toBe('solver');
});

test.each([
  ['clues=1122:5,0', 'too-many-marks'],
  [`clues=${'1122:0+'.repeat(31)}`, 'too-many-rows'],
])('the address %s is refused', (query, code) => {
  expect(read(query).error).toMatchObject({ code: 'refused-clues', cause: { code } });
});

test('a link that ends a sentence keeps its position', () => {
  expect(rowsOf(read('clues=1122:0,0+3345:1,2.').value)).toBe('1122:0,0 3345:1,2');
});

test('another board keeps the refused draft, and the rows that are legal on it', async () => {
  const board = open();
  const changeTo = (pegs, colors) => ({ type: 'change-board', board: { pegs, colors, repeats: true } });
  await act(board, type('1127:0,0'));
  expect(rowsOf(await act(board, changeTo(4, 7), 'enter'))).toBe('1127:0,0');
  expect(await act(board, changeTo(4, 8))).toMatchObject({ confirmation: null, survey: { remaining: 5 ** 4 } });
  expect(await act(board, changeTo(4, 6))).toMatchObject({
    confirmation: { kind: 'clear-rows' },
    board: { colors: 8 },
  });
  expect((await act(board, type('12'), 'restart', 'confirm')).draft).toBe('');
});
