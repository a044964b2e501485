import type { PuzzleFigures } from '../records/puzzle-statistics.ts';
import { formatDuration } from './format.ts';
import * as messages from './messages/puzzle-statistics.ts';

export function describePuzzleFigures({ grade, bestTime, ...counts }: PuzzleFigures): string {
  return messages.figures({ ...counts, grade: grade ?? 0, hasTime: bestTime !== null, time: formatDuration(bestTime ?? 0) });
}
