// Times the generator, and proves the puzzles that it made by brute force.
import { explainPosition } from '../src/puzzles/explain.ts';
import { DEFAULT_BOARDS, GRADES } from '../src/puzzles/grade.ts';
import { LARGEST_TO_MAKE } from '../src/puzzles/limits.ts';
import { makePuzzle } from '../src/puzzles/make.ts';
import { findFaults } from '../src/puzzles/testing/proof.ts';
import { formatBoard } from '../src/rules/board.ts';
import { valueOrThrow } from '../src/rules/result.ts';

/** Brute force takes about a second for a puzzle on the largest board, so only the first few there are proven. */
const CASES = [
  ...GRADES.map((grade) => ({ grade, board: DEFAULT_BOARDS[grade], count: 400, proven: 400 })),
  ...GRADES.map((grade) => ({ grade, board: LARGEST_TO_MAKE, count: 100, proven: 10 })),
];

export function benchPuzzles(): void {
  console.log(
    '| grade | board | made | proven | clues | steps | median ms | 95th percentile ms |\n' + '| --- '.repeat(8) + '|',
  );
  for (const { grade, board, count, proven } of CASES) {
    const times: number[] = [];
    let [clues, steps] = [0, 0];
    for (let number = 1; number <= count; number++) {
      const began = performance.now();
      const puzzle = valueOrThrow(makePuzzle({ board, grade, seed: 'bench', number }), 'No puzzle');
      times.push(performance.now() - began);
      const explanation = explainPosition(puzzle);
      const faults = number <= proven ? findFaults(puzzle, explanation) : [];
      if (faults.length > 0) throw new Error(`Puzzle ${number} of grade ${grade}: ${faults.join('; ')}`);
      clues += puzzle.clues.length;
      steps += explanation.steps.length;
    }
    times.sort((a, b) => a - b);
    const percentiles = [0.5, 0.95].map((share) => times[Math.ceil(share * count) - 1]!.toFixed(0));
    const means = [clues, steps].map((total) => (total / count).toFixed(1));
    console.log(`| ${[grade, formatBoard(board), count, proven, ...means, ...percentiles].join(' | ')} |`);
  }
}
