// Times hints and reviews over seeded games of imperfect play.
import { hint, review } from '../src/coach/index.ts';
import { survey } from '../src/coach/survey.ts';
import { countCodes, formatBoard, parseBoard, type Board } from '../src/rules/board.ts';
import { isWinning, type Clue } from '../src/rules/clue.ts';
import { codeAt } from '../src/rules/code.ts';
import type { Result } from '../src/rules/result.ts';
import { score } from '../src/rules/score.ts';
import { dealSecret, draw } from '../src/rules/seed.ts';

const BOARDS = ['3x6', '3x9', '4x6', '4x7', '4x8', '4x9'];
/** These use their whole budget at most turns, so they get one game for every 25 on the others, and short reviews. */
const LARGE_BOARDS = ['5x8', '6x10'];
const LARGE_REVIEW_SECONDS = 1;
const ROWS = 10;
/** Later turns are reported together. */
const LAST_TURN = 6;

interface Sample {
  readonly milliseconds: number;
  readonly exact: boolean;
}

function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** One guess in three is any code at all. The others are any code that fits the clues. */
function playImperfectly(board: Board, seed: string): Clue[] {
  const secret = dealSecret(seed, board);
  const clues: Clue[] = [];
  while (clues.length < ROWS && !clues.some(isWinning)) {
    const pick = (choices: number): number => draw(seed, 'guess', clues.length, choices);
    const isCareless = clues.length === 0 || draw(seed, 'careless', clues.length, 3) === 0;
    const fitting = isCareless ? null : survey({ board, clues }, { limit: Infinity }).codes;
    const guess = fitting ? fitting[pick(fitting.length)]! : codeAt(board, pick(countCodes(board)));
    clues.push({ guess, ...score(secret, guess) });
  }
  return clues;
}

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

function summarize(samples: readonly Sample[]): (string | number)[] {
  const times = samples.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const percentiles = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1]!.toFixed(0));
  const exact = samples.filter((sample) => sample.exact).length;
  return [samples.length, ...percentiles, `${Math.floor((100 * exact) / samples.length)}%`];
}

export async function benchCoach(games: number): Promise<void> {
  const samples = new Map([...BOARDS, ...LARGE_BOARDS].map((name) => [name, new Map<string, Sample[]>()]));
  // The coach keeps the table of one board only, so taking the boards in turn starts each game with an empty one.
  for (let game = 0; game < games; game++) {
    for (const time of [timeHints, timeReview]) {
      for (const name of game % 25 === 0 ? samples.keys() : BOARDS) {
        const board = valueOf(parseBoard(name));
        const byTask = samples.get(name)!;
        await time(board, playImperfectly(board, `bench-${game}`), (task, sample) => {
          byTask.set(task, [...(byTask.get(task) ?? []), sample]);
        });
      }
    }
  }
  console.log('| board | task | samples | median ms | 95th ms | most ms | exact |\n' + '| --- '.repeat(7) + '|');
  for (const [name, byTask] of samples) {
    for (const task of [...byTask.keys()].sort()) {
      console.log(`| ${[name, task, ...summarize(byTask.get(task)!)].join(' | ')} |`);
    }
  }
}
