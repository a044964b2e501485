// The course. Each technique has two lessons: the first shows it step by step, and the second is for practice.
// A lesson needs its own technique and only those taught before it. Its number is in saves, so add only at the end.
import type { TechniqueName } from '../coach/deduction/deduce.ts';
import { readPosition, type Position } from '../rules/position.ts';
import { valueOrThrow } from '../rules/result.ts';

export interface Lesson extends Position {
  /** From 1. */
  readonly number: number;
  readonly technique: TechniqueName;
  readonly isShown: boolean;
}

const LESSONS: readonly (readonly [TechniqueName, board: string, clues: string])[] = [
  ['no-marks', '2x3', '12:0,0'],
  ['no-marks', '3x4', '221:0,0 233:0,0'],
  ['blacks-needed', '2x3', '21:1,0 12:1,0 22:0,0'],
  ['blacks-needed', '3x4', '443:0,0 322:1,1 241:2,0'],
  ['no-blacks', '2x3', '12:0,1 31:0,1'],
  ['no-blacks', '3x4', '414:0,0 322:0,2'],
  ['all-marked', '3x3', '112:1,2 122:0,2'],
  ['all-marked', '3x4', '434:1,2 433:0,2'],
  ['blacks-accounted-for', '3x3', '331:1,0 213:0,2 111:0,0'],
  ['blacks-accounted-for', '3x4', '143:0,2 131:1,2'],
  ['last-place', '3x4', '413:0,1 112:1,2'],
  ['last-place', '3x5', '334:1,2 242:1,0'],
  ['marks-needed', '3x4', '414:2,0 443:0,2'],
  ['marks-needed', '3x5', '341:1,0 132:0,0 144:1,1'],
  ['marks-accounted-for', '3x4', '222:2,0 213:0,1'],
  ['marks-accounted-for', '3x5', '445:0,1 221:0,0 535:2,0'],
  ['color-used-up', '3x4', '132:1,2 244:1,0'],
  ['color-used-up', '4x5', '1131:1,0 2245:2,0 5332:0,1 2231:3,0'],
  ['code-is-full', '3x5', '335:0,0 151:1,1 233:0,1'],
  ['code-is-full', '4x5', '2114:1,2 4223:1,1 3144:0,1'],
  ['colors-needed', '3x4', '414:1,0 223:0,0'],
  ['colors-needed', '4x5', '1421:0,0 4553:1,0'],
  ['no-whites', '3x4', '342:0,2 314:1,0 432:1,1'],
  ['no-whites', '4x5', '5314:0,4 4531:1,3 1331:2,0'],
  ['no-room', '3x5', '432:0,2 345:0,2 235:1,1'],
  ['no-room', '4x5', '4442:3,0 4121:2,1'],
  ['compare-colors', '3x5', '124:2,0 432:1,0'],
  ['compare-colors', '4x6', '2311:1,1 6421:1,0 4213:2,0'],
  ['compare-holes', '3x4', '231:1,1 233:1,2'],
  ['compare-holes', '4x6', '2235:2,0 2263:1,2 6546:0,2'],
  ['suppose', '3x5', '234:2,0 153:1,1'],
  ['suppose', '4x6', '2334:0,3 6253:1,1 5664:0,2'],
];

export const COURSE: readonly Lesson[] = LESSONS.map(([technique, board, clues], index) => ({
  number: index + 1,
  technique,
  isShown: LESSONS[index - 1]?.[0] !== technique,
  ...valueOrThrow(readPosition({ board, clues: clues.split(' ') }), 'A lesson cannot be read'),
}));
