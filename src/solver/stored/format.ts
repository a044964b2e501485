// A stored tree is one string of its guesses, depth first. Its branches are found again by playing those guesses.
import type { Code } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';
import type { SavedObjective } from '../objective.ts';
import { branchKey, type StrategyTree } from '../tree.ts';

export interface StoredFile {
  /** The coach needs trees of the least total with no limit, and the tests hold every file to that. */
  readonly objective: SavedObjective;
  /** Whether the search ended for every opening, so that each tree has the least total for its first guess. */
  readonly proven: boolean;
  /** A packed tree for each kind of first guess, best first. A board that is not proven has only the best known. */
  readonly openings: readonly string[];
}

/** A tree that knows, at each node, how many secrets reach it and their total from there. */
export interface CountedTree extends StrategyTree {
  readonly codes: number;
  readonly total: number;
  readonly next: Readonly<Record<string, CountedTree>>;
}

/** Parts come in the order of their lowest secrets. */
function partsOf(secrets: readonly Code[], guess: Code): Map<string, Code[]> {
  const parts = new Map<string, Code[]>();
  for (const secret of secrets.filter((code) => code !== guess)) {
    const key = branchKey(score(secret, guess));
    parts
      .set(key, parts.get(key) ?? [])
      .get(key)!
      .push(secret);
  }
  return parts;
}

/** Of one or two secrets the lowest is guessed, and that is not written. */
function packTree(tree: StrategyTree, secrets: readonly Code[]): string {
  if (secrets.length <= 2) return '';
  return tree.guess + [...partsOf(secrets, tree.guess)].map(([key, part]) => packTree(tree.next[key]!, part)).join('');
}

function unpackWhole(packed: string, allSecrets: readonly Code[]): CountedTree {
  let place = 0;
  const read = (secrets: readonly Code[]): CountedTree => {
    const lowest = secrets[0]!;
    const guess = secrets.length <= 2 ? lowest : packed.slice(place, (place += lowest.length));
    const branches = [...partsOf(secrets, guess)].map(([key, part]) => [key, read(part)] as const);
    const total = branches.reduce((sum, [, branch]) => sum + branch.total, secrets.length);
    return { guess, codes: secrets.length, total, next: Object.fromEntries(branches) };
  };
  return read(allSecrets);
}

/** Unpacking takes longer than most hints, and a game needs only the trees of the guesses in it. So it waits. */
export function unpackTree(packed: string, allSecrets: readonly Code[]): CountedTree {
  let whole: CountedTree | undefined;
  const unpacked = (): CountedTree => (whole ??= unpackWhole(packed, allSecrets));
  return {
    guess: packed.slice(0, allSecrets[0]!.length),
    codes: allSecrets.length,
    get total() {
      return unpacked().total;
    },
    get next() {
      return unpacked().next;
    },
  };
}

/** The text of a file in data/. */
export function writeStoredFile(trees: readonly StrategyTree[], allSecrets: readonly Code[], proven: boolean): string {
  const openings = trees.map((tree) => packTree(tree, allSecrets));
  const file: StoredFile = { objective: { minimize: 'total', maxGuesses: null }, proven, openings };
  return `${JSON.stringify(file, null, 2)}\n`;
}
