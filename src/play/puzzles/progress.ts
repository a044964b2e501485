// How far a player has come with the daily puzzle, the course and each grade. The saves tell, so no log is read.
import { COURSE } from '../../puzzles/course.ts';
import { dailyOrder } from '../../puzzles/daily.ts';
import type { Grade } from '../../puzzles/grade.ts';
import { addDays, endOfDay } from '../../records/calendar.ts';
import { readPuzzleSave, writePuzzleSave, type PuzzleGame } from '../../records/puzzle-save.ts';
import type { Platform } from '../platform.ts';
import { openSlot } from '../saves/slot.ts';
import { puzzleSaveName, type PuzzleSource } from './source.ts';

export type PuzzleStatus = 'new' | 'begun' | 'solved';

function load(platform: Platform, source: PuzzleSource): PuzzleGame | null {
  return openSlot(platform, puzzleSaveName(source), readPuzzleSave).load();
}

export function statusOf(platform: Platform, source: PuzzleSource): PuzzleStatus {
  const game = load(platform, source);
  return game?.attempt.solution || game?.setup.wasSolved ? 'solved' : game?.moves.length ? 'begun' : 'new';
}

/** A copy that an import kept is the same puzzle as its day or its lesson, so solving it solves that. */
export function creditCopy(platform: Platform, game: PuzzleGame): void {
  const { day, lesson } = game.setup;
  const source: PuzzleSource | null = day ? { kind: 'daily', date: day } : lesson ? { kind: 'lesson', lesson } : null;
  if (!source) return;
  const slot = openSlot(platform, puzzleSaveName(source), readPuzzleSave);
  const original = slot.load();
  if (!original?.attempt.solution) slot.save(writePuzzleSave(game));
}

/** Days solved in a row. As with the daily code, a day can be finished until the next one ends. */
export function puzzleStreak(platform: Platform): number {
  function isSolvedInTime(date: string): boolean {
    const endedAt = load(platform, { kind: 'daily', date })?.endedAt ?? Infinity;
    return endedAt <= endOfDay(addDays(date, 1));
  }
  const last = addDays(platform.today(), isSolvedInTime(platform.today()) ? 0 : -1);
  let days = 0;
  while (isSolvedInTime(addDays(last, -days))) days++;
  return days;
}

export interface TodaysPuzzle {
  readonly date: string;
  readonly grade: Grade;
  readonly status: PuzzleStatus;
  readonly streak: number;
  /** Yesterday's date, if its puzzle was begun and can still add to the streak. */
  readonly openYesterday: string | null;
}

export function todaysPuzzle(platform: Platform): TodaysPuzzle {
  const date = platform.today();
  const status = statusOf(platform, { kind: 'daily', date });
  const yesterday = addDays(date, -1);
  const openYesterday = statusOf(platform, { kind: 'daily', date: yesterday }) === 'begun' ? yesterday : null;
  return { date, grade: dailyOrder(date).grade, status, streak: puzzleStreak(platform), openYesterday };
}

/** The numbers of the lessons that are solved, and the first that is not. */
export function courseProgress(platform: Platform): { solved: number[]; next: number | null } {
  const lessons = COURSE.map(({ number }) => number);
  const solved = lessons.filter((lesson) => statusOf(platform, { kind: 'lesson', lesson }) === 'solved');
  return { solved, next: lessons.find((lesson) => !solved.includes(lesson)) ?? null };
}
