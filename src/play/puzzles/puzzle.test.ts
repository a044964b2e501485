import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../records/calendar.ts';
import { readPuzzleSave } from '../../records/puzzle-save.ts';
import { readPosition } from '../../rules/position.ts';
import { lowestPossible } from '../../rules/possible.ts';
import { describePuzzleHint, describeVerdict } from '../../text/puzzles.ts';
import { whenIdle } from '../controller.ts';
import { gamesUnderWay } from '../saves/games-under-way.ts';
import { exportAll, importAll } from '../saves/transfer.ts';
import { openStatistics } from '../statistics.ts';
import { act } from '../testing/controllers.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { readPuzzleAddress } from './address.ts';
import { openWorksheet } from './explanation.ts';
import { courseProgress, todaysPuzzle } from './progress.ts';
import { openPuzzle } from './puzzle.ts';
import { gradeSource, puzzleSaveName } from './source.ts';
import { readTypedPuzzle } from './typed-puzzle.ts';

const LOCK_CLUES = '682:1,0 614:0,1 206:0,2 738:0,0 780:0,1';
const cluesSource = (board, clues) => ({ kind: 'clues', ...readPosition({ board, clues: clues.split(' ') }).value });
const LOCK = cluesSource('3x10', LOCK_CLUES);
const HINT = { type: 'hint' };
const answer = (code) => ({ type: 'answer', code });
const cross = (color, hole) => ({ type: 'cross', color, hole });
const said = ({ hint }) => describePuzzleHint(hint, { pegs: 'digits' });
const device = () =>
  Object.assign(memoryPlatform(), { date: '2027-02-01', time: new Date('2027-02-01T12:00').getTime() });

async function open(platform, source) {
  const puzzle = openPuzzle(platform, source);
  await whenIdle(puzzle);
  return puzzle;
}

async function solve(platform, source, ...first) {
  const puzzle = await open(platform, source);
  const { board, clues } = puzzle.view().screen;
  await act(puzzle, ...first, answer(lowestPossible(board, clues)));
  return puzzle;
}

const send = async (from, to) => (await importAll(to, (await exportAll(from)).value.text)).value;
const figures = async (platform) => (await whenIdle(openStatistics(platform))).puzzles;

describe('playing', () => {
  test('pencil marks fill a hole, refuse to empty one, are undone one by one, and last', async () => {
    const platform = device();
    const puzzle = await open(platform, LOCK);
    const shown = await act(puzzle, cross(7), ...[1, 2, 3, 4, 5, 6, 8, 9].map((color) => cross(color, 1)));
    expect([shown.screen.entry, shown.screen.crossed[1]]).toEqual(['0__', [7]]);
    expect(puzzle.send(cross(10)).error).toEqual({ code: 'last-color', hole: 1 });
    const again = await open(platform, LOCK);
    expect((await act(again, { type: 'undo' })).screen.entry).toBe('___');
    expect(gamesUnderWay(platform).map(({ name }) => name)).toEqual([puzzleSaveName(LOCK)]);
  });

  test('a wrong answer is told its broken clue, counts once, and is not undone', async () => {
    const puzzle = await open(device(), LOCK);
    const shown = await act(puzzle, cross(7), answer('062'), { type: 'undo' }, answer('062'));
    expect(shown.news.events).toMatchObject([{ type: 'wrong', number: 1, instead: { black: 1, white: 1 } }]);
    expect([shown.litClues, shown.screen.wrong, shown.screen.canUndo]).toEqual([[1], ['062'], false]);
    expect(puzzle.send({ type: 'answer' }).error).toEqual({ code: 'unfinished', missing: 3 });
  });

  test('a hint goes from the clue to the kind of reasoning to the step, and starts from the marks', async () => {
    const puzzle = await open(device(), LOCK);
    expect(said(await act(puzzle, HINT))).toBe('Look at clue 4.');
    expect(puzzle.send({ type: 'use-hint' }).error.code).toBe('no-step-to-use');
    expect(said(await act(puzzle, HINT))).toBe('A clue with no marks rules out all of its pegs.');
    expect(said(await act(puzzle, HINT))).toBe('Clue 4 earned no marks. So 3, 7 and 8 are not in the code.');
    expect(said(await act(puzzle, cross(3), cross(7), HINT, HINT, HINT))).toMatch(/So 8 is not in the code/);
    const shown = await act(puzzle, { type: 'use-hint' }, HINT);
    expect([said(shown), shown.screen.isHelped]).toEqual(['Look at clue 2.', true]);
  });

  test('a wrong mark is found on request, and mended', async () => {
    const puzzle = await open(device(), LOCK);
    expect(said(await act(puzzle, cross(7), { type: 'check-marks' }))).toBe(
      'All that you have placed and crossed out is right.',
    );
    expect(said(await act(puzzle, cross(4, 2), HINT))).toBe('Something that you placed or crossed out is wrong.');
    expect(said(await act(puzzle, { type: 'check-marks' }))).toMatch(/crossed out 4 in hole 2/);
    expect((await act(puzzle, { type: 'use-hint' })).screen.crossed[1]).toEqual([7]);
  });

  test('a hint that fails is no help, and a puzzle that failed to come is tried again', async () => {
    const platform = device();
    const { runTask } = platform;
    let isBroken = true;
    platform.runTask = async (...task) => (isBroken ? { ok: false, error: 'not-loaded' } : runTask(...task));
    const puzzle = await open(platform, gradeSource(1));
    expect(puzzle.view().problem).toEqual({ code: 'failed', failure: 'not-loaded' });
    isBroken = false;
    await act(puzzle, { type: 'retry' });
    isBroken = true;
    expect(await act(puzzle, HINT)).toMatchObject({ hint: { failure: 'not-loaded' }, screen: { isHelped: false } });
  });

  test('the next puzzle asks before marks are lost, and a seed goes on through a reload', async () => {
    const [platform, source] = [device(), { ...gradeSource(2), seed: 'abc' }];
    const puzzle = await open(platform, source);
    const first = puzzle.view().screen.clues;
    expect((await act(puzzle, cross(1), { type: 'next' }, { type: 'cancel' })).screen.clues).toEqual(first);
    await act(puzzle, { type: 'next' }, { type: 'confirm' });
    const { screen } = await act(await open(platform, source), { type: 'next' });
    const sheet = await whenIdle(openWorksheet(platform, { ...source, count: 3 }));
    expect([first, screen.clues]).toEqual([sheet.puzzles[0].clues, sheet.puzzles[2].clues]);
  });

  test('clues with several answers or none are not played, and it says which', async () => {
    const verdict = async (clues) =>
      describeVerdict((await open(device(), cluesSource('3x10', clues))).view().problem.explanation, {});
    expect(await verdict('682:1,0 206:0,2 738:0,0')).toBe(
      '10 codes fit, so these clues are not enough. The first are 610, 640, 650, 660, 690 and 012.',
    );
    expect(await verdict('738:0,0 614:0,1 783:1,0')).toBe('No code fits. Clues 1 and 3 cannot both be right.');
  });
});

describe('coming back', () => {
  test('a lesson that shows its technique needs only its steps marked, and moves the course on', async () => {
    const platform = device();
    await act(await open(platform, { kind: 'lesson', lesson: 1 }), { type: 'use-hint' }, { type: 'answer' });
    expect([courseProgress(platform), await figures(platform)]).toEqual([{ solved: [1], next: 2 }, []]);
  });

  test('the daily puzzle keeps a streak until a day is missed', async () => {
    const platform = device();
    const streaks = [];
    for (const isPlayed of [true, true, false, true]) {
      if (isPlayed) await solve(platform, { kind: 'daily', date: platform.date });
      streaks.push(todaysPuzzle(platform).streak);
      Object.assign(platform, { date: addDays(platform.date, 1), time: platform.time + 86_400_000 });
    }
    expect(streaks).toEqual([1, 2, 2, 1]);
  });

  test('statistics count each puzzle once, on either device', async () => {
    const [a, b] = [device(), device()];
    await solve(a, gradeSource(1));
    await solve(a, LOCK, answer('111'));
    b.time += 5000;
    await solve(b, LOCK);
    await send(b, a);
    expect(await figures(a)).toEqual([
      { grade: 1, solved: 1, flawless: 1, wrongAnswers: 0, bestTime: 0 },
      { grade: 2, solved: 1, flawless: 0, wrongAnswers: 1, bestTime: null },
    ]);
    expect((await whenIdle(openStatistics(a))).kinds).toEqual([]);
  });

  test('an import keeps the marks of both devices, and a solved day wins over a begun one', async () => {
    const [a, b] = [device(), device()];
    const daily = { kind: 'daily', date: a.date };
    await act(await open(a, gradeSource(1)), cross(1));
    await act(await open(b, gradeSource(1)), cross(2));
    await act(await open(a, daily), cross(1, 1));
    await solve(b, daily);
    expect((await send(b, a)).copies.map(({ name }) => name)).toEqual(['puzzles?copy=1']);
    expect((await open(a, { kind: 'copy', copy: 1 })).view().screen.crossed[0]).toEqual([2]);
    expect(todaysPuzzle(a)).toMatchObject({ status: 'solved', streak: 1 });
    await send(a, b);
    expect(await send(b, a)).toMatchObject({ games: 0, saves: 0, copies: [] });
  });

  test('an import does not bring back a puzzle that has been solved since', async () => {
    const platform = device();
    await act(await open(platform, gradeSource(1)), cross(1));
    const file = (await exportAll(platform)).value.text;
    platform.time += 5000;
    await act(await solve(platform, gradeSource(1)), { type: 'next' });
    expect((await importAll(platform, file)).value).toMatchObject({ saves: 0, copies: [] });
  });

  test("a copy of the day's puzzle is listed, and solving it solves the day", async () => {
    const [a, b] = [device(), device()];
    await act(await open(a, { kind: 'daily', date: a.date }), cross(1, 1));
    await act(await open(b, { kind: 'daily', date: a.date }), cross(2, 1));
    await send(b, a);
    expect(gamesUnderWay(a).map(({ name }) => name)).toEqual(['puzzles?copy=1']);
    await solve(a, { kind: 'copy', copy: 1 });
    expect(todaysPuzzle(a)).toMatchObject({ status: 'solved', streak: 1 });
  });

  test("yesterday's puzzle is offered if it was begun", async () => {
    const platform = device();
    await act(await open(platform, { kind: 'daily', date: '2027-02-01' }), cross(1, 1));
    platform.date = '2027-02-02';
    expect(todaysPuzzle(platform)).toMatchObject({ status: 'new', openYesterday: '2027-02-01' });
    expect(gamesUnderWay(platform).map(({ name }) => name)).toEqual(['puzzles?date=2027-02-01']);
  });

  test('a lesson that is taken again stays done', async () => {
    const platform = device();
    const lesson = await solve(platform, { kind: 'lesson', lesson: 1 });
    expect((await act(lesson, { type: 'restart' })).screen.solution).toBeNull();
    expect(courseProgress(platform).solved).toEqual([1]);
  });

  test('a hint that arrives late neither undoes what another tab did, nor counts unseen', async () => {
    const platform = device();
    const [tab, other] = [await open(platform, LOCK), await open(platform, LOCK)];
    tab.send(HINT);
    tab.send({ type: 'in-view', isInView: false });
    expect((await whenIdle(tab)).screen.isHelped).toBe(false);
    tab.send({ type: 'in-view', isInView: true });
    tab.send(HINT);
    other.send(answer('042'));
    await whenIdle(tab);
    expect((await open(platform, LOCK)).view().screen).toMatchObject({ solution: '042', isHelped: false });
  });

  test('a puzzle that is made out of view has no time on it when it is first seen', async () => {
    const platform = device();
    const puzzle = openPuzzle(platform, gradeSource(1));
    puzzle.send({ type: 'in-view', isInView: false });
    await whenIdle(puzzle);
    platform.time += 60_000;
    puzzle.send({ type: 'in-view', isInView: true });
    platform.time += 1000;
    expect(puzzle.view().screen.elapsed).toBe(1000);
  });

  test('a save of version 2 opens, and a damaged one is refused', () => {
    const text = readFileSync(new URL('../../records/fixtures/puzzle-2.json', import.meta.url), 'utf8');
    expect(readPuzzleSave(text).value.attempt).toMatchObject({ placed: '__2', wrong: ['062'], solution: null });
    expect(readPuzzleSave(text.replace(/"hole": ?3/, '"hole":4')).error.fault).toBe('badMove');
    expect(readPuzzleSave(text.replace('"682"', '"68"')).error.fault).toBe('rowsOffBoard');
  });
});

describe('reading', () => {
  test('a line past the limit is refused', () => {
    expect(readTypedPuzzle(`1:${' '.repeat(100_000)}:`, { colors: 10, repeats: true }).ok).toBe(false);
  });

  test.each([
    LOCK_CLUES,
    LOCK_CLUES.replaceAll(' ', '\r\n'),
    '６８２：１，０ 614:0,1, 206:0,2; 738: 0,0  780 : 0,1',
    '\uFEFF6 8 2: 1A0B\n614:0A1B\n\n206: 2 cows\n738:0,0\n780:0A1B\n',
    '682,1,0,\n614,0,1,\n206,0,2,\n738,0,0,\n780,0,1,\n,,,',
    '1. 682 -> 1A\n2. 614 -> 1B\n3. 206 -> 2B\n4. 738 -> 0\n5. 780 -> 1B',
  ])('%j is the number lock', (text) => {
    expect(readTypedPuzzle(text, { colors: 10, repeats: true }).value).toEqual(LOCK);
  });

  test.each([
    ['', { code: 'no-clues' }],
    ['1. 682 1 0\n2. 6145 0 1', { number: 2, cause: { code: 'wrong-length', pegs: 3, length: 4 } }],
    ['red red blue: 1,0\nred blue: 0', { number: 2, cause: { code: 'wrong-length', pegs: 3, length: 2 } }],
    ['6 8 2 1 0', { cause: { code: 'bad-clue' } }],
  ])('the clues %j are refused', (text, refusal) => {
    expect(readTypedPuzzle(text, { colors: 10, repeats: true }).error).toMatchObject(refusal);
  });

  test.each([
    ['grade=6', 'bad-grade'],
    ['grade=2&daily', 'mixed-sources'],
    ['lesson=33', 'bad-lesson'],
    ['date=2027-01-31', 'bad-puzzle-date'],
    ['grade=1&board=6x6', 'puzzle-too-large'],
    ['clues=', 'no-clues'],
    [`clues=${'1122:0,0+'.repeat(13)}`, 'too-many-puzzle-clues'],
    ['copy=1', 'no-such-copy'],
  ])('puzzles?%s is refused', (query, code) => {
    expect(readPuzzleAddress(device(), { page: 'puzzles', options: new URLSearchParams(query) }, {}).error.code).toBe(
      code,
    );
  });

  test("a save's name is its address", () => {
    for (const source of [
      LOCK,
      gradeSource(3),
      { ...gradeSource(2), board: LOCK.board, seed: 'a b' },
      { kind: 'lesson', lesson: 2 },
    ]) {
      const options = new URLSearchParams(puzzleSaveName(source).split('?')[1]);
      expect(readPuzzleAddress(device(), { page: 'puzzles', options }, {}).value).toEqual(source);
    }
  });
});
