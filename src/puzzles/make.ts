// Makes puzzles: random clues until one code fits, less the spare ones, again and again until the grade is right.
import { deduce, type Deduction } from '../coach/deduction/deduce.ts';
import { isSolved } from '../coach/deduction/known.ts';
import { countCodes, formatBoard, type Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { codeAt, type Code } from '../rules/code.ts';
import type { Position } from '../rules/position.ts';
import { visitPossible } from '../rules/possible.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { score } from '../rules/score.ts';
import { draw } from '../rules/seed.ts';
import { gradeOf, type Grade } from './grade.ts';
import { checkBoardSize, LARGEST_TO_MAKE, type SizeRefusal } from './limits.ts';

/**
 * A seed must give the same puzzle in every release. Every choice in this file, the grades and the ladder of techniques
 * decide which, so a change to any of them needs a new version beside this one.
 */
const GENERATOR_VERSION = 1;

const MAX_ATTEMPTS = 2000;
const MIN_CLUES = 2;
/** More would not fit a phone, or a worksheet. */
const MAX_CLUES = 8;
/** The steps that may follow from a supposition before a clue breaks. */
const MAX_CHAIN = 4;
/** The clues that one supposition may use. Looking through larger sets would take most of the time. */
const MAX_SUPPOSED_ROWS: Record<Grade, number | null> = { 1: null, 2: null, 3: null, 4: 1, 5: 2 };
/** Each clue is the plainest of this many guesses, or on large boards most puzzles would be harder than asked for. */
const GUESSES_PER_CLUE: Record<Grade, number> = { 1: 8, 2: 3, 3: 2, 4: 3, 5: 6 };
/** On these, hard puzzles are rare even with clues taken as they come. */
const MAX_CODES_OF_SMALL_BOARD = 1000;

export interface Puzzle extends Position {
  readonly grade: Grade;
  readonly secret: Code;
}

export interface PuzzleOrder {
  readonly board: Board;
  readonly grade: Grade;
  readonly seed: string;
  /** Which of the seed's puzzles, from 1. */
  readonly number: number;
}

export type OrderRefusal =
  SizeRefusal | { readonly code: 'no-such-grade'; readonly board: Board; readonly grade: Grade };

function hasOneAnswer(board: Board, clues: readonly Clue[]): boolean {
  let answers = 0;
  visitPossible(board, clues, () => ++answers > 1);
  return answers === 1;
}

/** Higher for a clue that one of the first techniques reads. */
function plainness({ guess, black, white }: Clue): number {
  return Number(black === 0) + Number(black + white === 0) + 2 * Number(black + white === guess.length);
}

function drawClues({ board, grade }: PuzzleOrder, secret: Code, nextCode: () => Code): Clue[] {
  const clues: Clue[] = [];
  const needsHardClues = grade >= 4 && countCodes(board) <= MAX_CODES_OF_SMALL_BOARD;
  for (let count = needsHardClues ? 1 : GUESSES_PER_CLUE[grade]; !hasOneAnswer(board, clues);) {
    const fresh = Array.from({ length: count }, nextCode)
      .filter((guess) => guess !== secret && !clues.some((clue) => clue.guess === guess))
      .map((guess) => ({ guess, ...score(secret, guess) }));
    clues.push(...fresh.sort((a, b) => plainness(b) - plainness(a)).slice(0, 1));
    // Plain clues alone may never tell the last codes apart.
    if (clues.length >= MAX_CLUES) count = 1;
  }
  return clues.reduceRight((needed, clue) => {
    const others = needed.filter((other) => other !== clue);
    return hasOneAnswer(board, others) ? others : needed;
  }, clues);
}

function hasGrade(position: Position, grade: Grade): boolean {
  const steps: Deduction[] = [];
  for (const step of deduce(position, { maxSupposedRows: MAX_SUPPOSED_ROWS[grade] })) {
    steps.push(step);
    if (gradeOf(steps) > grade || (step.technique === 'suppose' && step.chain.length > MAX_CHAIN)) return false;
  }
  return gradeOf(steps) === grade && steps.length > 0 && isSolved(steps.at(-1)!.known);
}

export function makePuzzle(order: PuzzleOrder): Result<Puzzle, OrderRefusal> {
  const { board, grade, seed, number } = order;
  const tooLarge = checkBoardSize(board, LARGEST_TO_MAKE);
  if (tooLarge) return fail(tooLarge);
  const stream = ['puzzle', GENERATOR_VERSION, formatBoard(board), board.repeats, grade, number].join(' ');
  let drawn = 0;
  const nextCode = (): Code => codeAt(board, draw(seed, stream, ++drawn, countCodes(board)));
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const secret = nextCode();
    const clues = drawClues(order, secret, nextCode);
    const hasRightSize = clues.length >= MIN_CLUES && clues.length <= MAX_CLUES;
    if (hasRightSize && hasGrade({ board, clues }, grade)) return ok({ board, clues, grade, secret });
  }
  return fail({ code: 'no-such-grade', board, grade });
}
