// Finds a position in the stored trees, under any renaming of pegs and colors.
import type { Clue } from '../../rules/clue.ts';
import { paletteOf, symbolOf, type Code } from '../../rules/code.ts';
import { branchKey } from '../tree.ts';
import type { CountedTree } from './format.ts';
import type { StoredOpenings } from './load.ts';
import { permutations } from './renaming.ts';

export interface StoredPlay {
  readonly guess: Code;
  /** The number of possible secrets, and their total from here. */
  readonly codes: number;
  readonly total: number;
  /** How many of them the strategy finds within this many guesses, or null if that was not stored. */
  winsWithin(rows: number): number | null;
}

/** From the tree's symbols to the player's. */
type ColorMap = Map<string, string>;

/** Extends the map so that the stored guess becomes the played one, if it can. */
function matchGuess(stored: Code, played: Code, pegOrder: readonly number[], colors: ColorMap): boolean {
  return pegOrder.every((storedPeg, peg) => {
    const [from, to] = [stored[storedPeg]!, played[peg]!];
    if (!colors.has(from) && ![...colors.values()].includes(to)) colors.set(from, to);
    return colors.get(from) === to;
  });
}

function follow(tree: CountedTree, clues: readonly Clue[], pegOrder: number[], colors: ColorMap): CountedTree | null {
  let node: CountedTree | undefined = tree;
  for (const clue of clues) {
    if (!node || !matchGuess(node.guess, clue.guess, pegOrder, colors)) return null;
    node = node.next[branchKey(clue)];
  }
  return node ?? null;
}

function countWins({ codes, next }: CountedTree, rows: number): number {
  if (rows === 0) return 0;
  return Object.values(next).reduce((wins, branch) => wins - branch.codes + countWins(branch, rows - 1), codes);
}

/** The stored guess after these clues, in the player's pegs and colors; or null if their guesses leave the trees. */
export function lookUpPlay({ board, openings }: StoredOpenings, clues: readonly Clue[]): StoredPlay | null {
  const symbols = paletteOf(board).map(symbolOf);
  const pegOrders = permutations(Array.from({ length: board.pegs }, (_, peg) => peg));
  for (const tree of openings) {
    for (const pegOrder of pegOrders) {
      const colors: ColorMap = new Map();
      const node = follow(tree, clues, pegOrder, colors);
      if (!node) continue;
      // Colors that no guess has used are interchangeable.
      const spare = symbols.filter((symbol) => ![...colors.values()].includes(symbol));
      for (const symbol of symbols) if (!colors.has(symbol)) colors.set(symbol, spare.shift()!);
      const guess = pegOrder.map((peg) => colors.get(node.guess[peg]!)).join('');
      return { guess, codes: node.codes, total: node.total, winsWithin: (rows) => countWins(node, rows) };
    }
  }
  return null;
}
