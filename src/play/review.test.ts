import { expect, test } from 'vitest';
import { LEVELS } from '../rules/board.ts';
import { describeGuess, labelGuess } from '../text/page/review.ts';
import { describeRaceRow } from '../text/terminal/review.ts';
import { whenIdle } from './controller.ts';
import { openReview } from './review.ts';
import { classicGame } from './shared-games.ts';
import { act, breakTasks, IN_VIEW, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const GAME = classicGame({ board: LEVELS.beginner, limit: 10, secret: '3456', guesses: ['1122', '3456'] });

test('a game is graded and counted, even if it leaves the view meanwhile', async () => {
  const review = openReview(memoryPlatform(), GAME);
  review.send(OUT_OF_VIEW);
  const view = await act(review, IN_VIEW);
  expect(view).toMatchObject({ counts: [1296, 256, 1], isRefining: false, review: { exact: true, par: 5625 / 1296 } });
});

test('a winning guess that is marked down says why', async () => {
  const game = { ...GAME, secret: '5332', guesses: ['1123', '2445', '3652', '5332'] };
  const view = await whenIdle(openReview(memoryPlatform(), game));
  expect(view.review.rows[3].grade).toBe('inaccuracy');
  expect([3, 4].map((row) => describeGuess(view, row).includes('It won, but'))).toEqual([false, true]);
});

test('a race is only counted, and says who made each guess', async () => {
  const view = await whenIdle(openReview(memoryPlatform(), { ...GAME, race: true }));
  expect(view).toMatchObject({ counts: [1296, 256, 1], review: null });
  expect([1, 2].map((row) => labelGuess(view, row))).toEqual(['1st player', '2nd player']);
  expect(describeRaceRow(view.counts, 1)).toBe('The second player made it, with 256 codes before it and 1 after.');
});

test('the codes left after a row are listed, lowest first', async () => {
  const review = openReview(memoryPlatform(), GAME, { isGraded: false });
  const { list } = await act(review, { type: 'list-codes', row: 1, limit: 2 });
  expect(list.survey).toMatchObject({ remaining: 256, codes: ['3333', '3334'] });
  expect(review.send({ type: 'list-codes', row: 3 }).error).toEqual({ code: 'no-such-row', rows: 2 });
  expect((await act(review, 'close-list')).list).toBeNull();
});

test('a failure is named, and can be tried again', async () => {
  const platform = memoryPlatform();
  const mend = breakTasks(platform, 'no-simd');
  const review = openReview(platform, GAME);
  expect((await whenIdle(review)).failure).toBe('no-simd');
  mend();
  expect(await act(review, 'retry')).toMatchObject({ failure: null, review: { exact: true } });
});
