import { formatBoard, type Board } from '../../rules/board.ts';
import { readBoard } from '../../rules/position.ts';
import type { Objective } from '../objective.ts';
import type { StrategyTree } from '../tree.ts';
import { loadOpenings } from './load.ts';

export interface StoredStrategy {
  readonly board: string;
  /** Present only for a board without repeats. */
  readonly repeats?: false;
  readonly objective: Objective;
  readonly codes: number;
  readonly total: number;
  /** Whether no strategy has a lower total. If not, this is the best known. */
  readonly proven: boolean;
  readonly tree: StrategyTree;
}

function plainTree({ guess, next }: StrategyTree): StrategyTree {
  return { guess, next: Object.fromEntries(Object.entries(next).map(([key, branch]) => [key, plainTree(branch)])) };
}

/** The best strategy that ships for a board, such as `"4x9"`; or null if none does. */
export async function storedStrategy(given: Board | string): Promise<StoredStrategy | null> {
  const board = readBoard({ board: given ?? '' });
  const stored = board.ok ? await loadOpenings(board.value) : null;
  if (!stored) return null;
  const best = stored.openings[0]!;
  const { codes, total } = best;
  return {
    board: formatBoard(stored.board),
    ...(!stored.board.repeats && { repeats: false }),
    objective: { ...stored.objective, first: null },
    codes,
    total,
    proven: stored.proven,
    tree: plainTree(best),
  };
}
