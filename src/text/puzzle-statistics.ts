import type { PuzzleFigures } from '../records/puzzle-statistics.ts';
import { formatDuration } from './format.ts';
import * as messages from './messages/puzzle-statistics.ts';

export function describePuzzleFigures({ grade, bestTime, ...counts }: PuzzleFigures): string {
  return messages.figures({
    ...counts,
    grade: grade ?? 0,
    hasTime: bestTime !== null,
    time: formatDuration(bestTime ?? 0),
  });
}

/** A line each, with a heading. Empty if no puzzle was solved. */
export function listPuzzleFigures(puzzles: readonly PuzzleFigures[]): string[] {
  return puzzles.length > 0 ? [messages.title(), ...puzzles.map(describePuzzleFigures), messages.flawlessMeans()] : [];
}
