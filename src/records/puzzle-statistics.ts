import type { LoggedGame } from './log.ts';

export interface PuzzleFigures {
  /** Null for the puzzles from elsewhere that have none. */
  readonly grade: number | null;
  readonly solved: number;
  /** With no hint and no wrong answer. */
  readonly flawless: number;
  readonly wrongAnswers: number;
  /** Milliseconds, among the flawless ones that the player did not choose. */
  readonly bestTime: number | null;
}

/** One entry for each grade that was solved, lowest first. Lessons are left out, and a puzzle counts once. */
export function puzzleStatisticsOf(log: readonly LoggedGame[]): PuzzleFigures[] {
  const byGrade = new Map<number | null, PuzzleFigures>();
  const seen = new Set<string>();
  const solved = log.filter(({ puzzle }) => puzzle && !puzzle.lesson).sort((a, b) => a.endedAt - b.endedAt);
  for (const { puzzle, helped, origin, elapsed } of solved) {
    const { board, secret, guesses, grade, wrong } = puzzle!;
    const key = JSON.stringify([board.colors, board.repeats, secret, guesses]);
    if (seen.has(key)) continue;
    seen.add(key);
    const before = byGrade.get(grade) ?? { grade, solved: 0, flawless: 0, wrongAnswers: 0, bestTime: null };
    const isFlawless = !helped && wrong === 0;
    byGrade.set(grade, {
      grade,
      solved: before.solved + 1,
      flawless: before.flawless + Number(isFlawless),
      wrongAnswers: before.wrongAnswers + wrong,
      bestTime: isFlawless && origin === 'dealt' ? Math.min(before.bestTime ?? Infinity, elapsed) : before.bestTime,
    });
  }
  return [...byGrade.values()].sort((a, b) => (a.grade ?? Infinity) - (b.grade ?? Infinity));
}
