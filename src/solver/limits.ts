import { countCodes, MIN_COLORS, type Board } from '../rules/board.ts';

export const STRATEGY_NAMES = ['simple', 'knuth', 'expected', 'entropy', 'parts', 'optimal', 'shortest'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

export const isSearch = (strategy: StrategyName): strategy is 'optimal' | 'shortest' =>
  strategy === 'optimal' || strategy === 'shortest';

/** As deep a tree as `verify` takes. */
export const MAX_GUESSES = 100;

/** The most secrets whose totals fit the table; see assembly/bounds.ts. */
export const MAX_SEARCHED_SECRETS = 2 ** 15;
/** Beyond the size of 4x10, a proof would not end in any useful time. */
export const MAX_PROVEN_SECRETS = 10_000;
/** With more than six pegs the bounds are weaker. This is about the size of 7x3. */
const MAX_PROVEN_LONG_SECRETS = 2500;

// The time is in proportion to the number of pairs: secrets times guesses.
const MAX_SEARCHED_PAIRS = 2 ** 30;
const MAX_ONE_STEP_PAIRS = 15e9;

/** One step of a timed search may score every guess against every secret, and must not overrun its limit by much. */
export const MAX_PAIRS_IN_A_STEP = 2 ** 28;

export interface Workload {
  readonly board: Board;
  readonly secretCount: number;
  readonly possibleOnly: boolean;
  /** Whether the work has a time limit, or can be resumed. */
  readonly isBounded: boolean;
}

export function isSolvable(strategy: StrategyName, workload: Workload): boolean {
  const { board, secretCount, possibleOnly, isBounded } = workload;
  const pairs = secretCount * (possibleOnly ? secretCount : countCodes(board));
  if (strategy === 'simple') return true;
  if (!isSearch(strategy)) return pairs <= MAX_ONE_STEP_PAIRS;
  const provable = board.pegs <= 6 ? MAX_PROVEN_SECRETS : MAX_PROVEN_LONG_SECRETS;
  return pairs <= MAX_SEARCHED_PAIRS && secretCount <= (isBounded ? MAX_SEARCHED_SECRETS : provable);
}

/** The engine numbers every row of pegs, with repeats or without, and keeps facts on each. This is the size of 6x10. */
const MAX_NUMBERED_CODES = 1_000_000;

export const canHold = ({ pegs, colors }: Board): boolean => colors ** pegs <= MAX_NUMBERED_CODES;

/** Of the boards that pass, the one with the most colors for these pegs; or with fewer pegs, if none has as many. */
export function largestBoard(board: Board, passes: (board: Board) => boolean): Board {
  for (let colors = board.colors; colors >= (board.repeats ? MIN_COLORS : board.pegs); colors--) {
    if (passes({ ...board, colors })) return { ...board, colors };
  }
  return largestBoard({ ...board, pegs: board.pegs - 1 }, passes);
}

/** The largest board up to this one that the strategy solves from the start. */
export function largestSolvable(strategy: StrategyName, workload: Omit<Workload, 'secretCount'>): Board {
  return largestBoard(
    workload.board,
    (board) => canHold(board) && isSolvable(strategy, { ...workload, board, secretCount: countCodes(board) }),
  );
}

/** No clues can make it small enough. */
export interface BoardTooLarge {
  readonly code: 'board-too-large';
  readonly board: Board;
  readonly largest: Board;
}

export const MAX_KEYS = 2 ** 31 - 1;
export const MAX_THREADS = 256;
/** Beyond this, addresses in the WebAssembly memory would not fit a signed 32-bit number. */
export const MAX_MEGABYTES = 2048;
