// Times reviews over seeded games of imperfect play, and hints on the large boards.
import { hint, review } from '../src/coach/index.ts';
import { formatBoard, parseBoard, type Board } from '../src/rules/board.ts';
import type { Clue } from '../src/rules/clue.ts';
import { BOARDS, percentile, playImperfectly, shareExact, valueOf, type Sample } from './games.ts';

/** These use their whole budget at most turns, so they get one game for every 25 on the others, and short reviews. */
const LARGE_BOARDS = ['5x8', '6x10'];
const LARGE_REVIEW_SECONDS = 1;
const ROWS = 10;
/** Later turns are reported together. */
const LAST_TURN = 6;

async function timeHints(board: Board, clues: readonly Clue[], record: (name: string, sample: Sample) => void) {
  for (let played = 0; played < clues.length; played++) {
    const start = performance.now();
    const { exact } = valueOf(await hint({ board, clues: clues.slice(0, played), guessesLeft: ROWS - played }));
    const turn = played + 1 < LAST_TURN ? played + 1 : `${LAST_TURN}+`;
    record(`hint, turn ${turn}`, { milliseconds: performance.now() - start, exact });
  }
}

async function timeReview(board: Board, clues: readonly Clue[], record: (name: string, sample: Sample) => void) {
  const start = performance.now();
  let first: Sample | undefined;
  const onProgress = ({ exact }: { exact: boolean }) => (first ??= { milliseconds: performance.now() - start, exact });
  const seconds = LARGE_BOARDS.includes(formatBoard(board)) ? LARGE_REVIEW_SECONDS : undefined;
  const { exact } = valueOf(await review({ board, clues, seconds, onProgress }));
  record('review, first', first!);
  record('review, last', { milliseconds: performance.now() - start, exact });
}

export async function benchCoach(games: number): Promise<void> {
  const samples = new Map([...BOARDS, ...LARGE_BOARDS].map((name) => [name, new Map<string, Sample[]>()]));
  // The coach keeps the table of one board only, so taking the boards in turn starts each game with an empty one.
  for (let game = 0; game < games; game++) {
    for (const time of [timeHints, timeReview]) {
      for (const name of game % 25 === 0 ? samples.keys() : BOARDS) {
        if (time === timeHints && BOARDS.includes(name)) continue;
        const board = valueOf(parseBoard(name));
        const byTask = samples.get(name)!;
        await time(board, playImperfectly(board, `bench-${game}`, ROWS), (task, sample) => {
          byTask.set(task, [...(byTask.get(task) ?? []), sample]);
        });
      }
    }
  }
  console.log('| board | task | samples | median ms | 95th ms | most ms | exact |\n' + '| --- '.repeat(7) + '|');
  for (const [name, byTask] of samples) {
    for (const task of [...byTask.keys()].sort()) {
      const some = byTask.get(task)!;
      const times = [0.5, 0.95, 1].map((share) => percentile(some, share));
      console.log(`| ${[name, task, some.length, ...times, shareExact(some)].join(' | ')} |`);
    }
  }
}
