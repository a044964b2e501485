// The `./puzzles` entry point. Every name here is kept for ever, so add with care.
import { checkOptions } from '../coach/position.ts';
import type { BoardRefusal } from '../rules/board.ts';
import {
  readBoard,
  readPosition,
  type BoardOptions,
  type CluesRefusal,
  type PositionOptions,
} from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { checkSeed, type BadSeed } from '../rules/seed.ts';
import { isIntegerIn } from '../rules/typed-text.ts';
import { explainPosition } from './explain.ts';
import { DEFAULT_BOARDS, GRADES, type Grade } from './grade.ts';
import { checkPuzzleSize, type SizeRefusal } from './limits.ts';
import { makePuzzle as makeOrdered, type OrderRefusal, type Puzzle } from './make.ts';
import { toPublic, type Explanation, type Step } from './public-explanation.ts';

export type { Explanation, Grade, Puzzle, Step };

export interface MakeOptions extends BoardOptions {
  /** 1 to 5. Each has a board of its own, unless one is given. */
  readonly grade: number;
  readonly seed: string;
  /** Which of the seed's puzzles: 1 by default. */
  readonly number?: number;
}

export type MakeRefusal = BoardRefusal | BadSeed | OrderRefusal | { readonly code: 'bad-grade' | 'bad-number' };

export function makePuzzle(options: MakeOptions): Result<Puzzle, MakeRefusal> {
  const grade = GRADES.find((known) => known === options?.grade);
  if (!grade) return fail({ code: 'bad-grade' });
  const { seed, number = 1, repeats = true } = options;
  if (!isIntegerIn(number, 1, Number.MAX_SAFE_INTEGER)) return fail({ code: 'bad-number' });
  const board = readBoard({ board: options.board ?? { ...DEFAULT_BOARDS[grade], repeats }, repeats });
  if (!board.ok) return board;
  const badSeed = checkSeed(seed);
  return badSeed ? fail(badSeed) : makeOrdered({ board: board.value, grade, seed, number });
}

export type ExplainOptions = Omit<PositionOptions, 'easy'>;
export type ExplainRefusal = BoardRefusal | CluesRefusal | SizeRefusal;

export function explain(options: ExplainOptions): Result<Explanation, ExplainRefusal> {
  checkOptions(options);
  const position = readPosition(options);
  if (!position.ok) return position;
  // Marks for each hole would count as clues, but no step reads them.
  const clues = position.value.clues.map(({ guess, black, white }) => ({ guess, black, white }));
  const tooLarge = checkPuzzleSize(position.value);
  return tooLarge ? fail(tooLarge) : ok(toPublic(explainPosition({ board: position.value.board, clues })));
}
