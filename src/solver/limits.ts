import { countCodes, type Board } from '../rules/board.ts';

export const STRATEGY_NAMES = ['simple', 'knuth', 'expected', 'entropy', 'parts', 'optimal'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

/** The most secrets whose totals fit the table; see assembly/bounds.ts. */
export const MAX_SEARCHED_SECRETS = 2 ** 15;
/** Beyond the size of 4x10, a proof would not end in any useful time. */
export const MAX_PROVEN_SECRETS = 10_000;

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
  if (strategy !== 'optimal') return pairs <= MAX_ONE_STEP_PAIRS;
  return pairs <= MAX_SEARCHED_PAIRS && secretCount <= (isBounded ? MAX_SEARCHED_SECRETS : MAX_PROVEN_SECRETS);
}

export const MAX_THREADS = 256;
/** Beyond this, addresses in the WebAssembly memory would not fit a signed 32-bit number. */
export const MAX_MEGABYTES = 2048;
