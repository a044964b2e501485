// Walks through a game, and gathers the values that its review is worked out from.
import type { Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import type { Secrets } from '../solver/numbering.ts';
import type { Play } from '../solver/searcher.ts';
import type { Candidates, Knowledge } from './knowledge.ts';
import { valueSet, valueSets, type Refinable, type Value } from './values.ts';

/** The codes that were possible at some point of a game. */
export interface Stage {
  readonly size: number;
  readonly best: Refinable<Play & Value>;
}

export interface Turn {
  readonly clue: Clue;
  /** This one included. Infinity with no limit. */
  readonly rowsLeft: number;
  readonly before: Stage;
  /** Null after the winning guess. */
  readonly after: Stage | null;
  /** The sizes of the parts that the guess makes, without the guess itself. */
  readonly parts: readonly number[];
  /** The best play after all the other answers that the guess might have earned. */
  readonly otherAnswers: Refinable<Value>;
  /** Whether that guess would have made parts of the same sizes as the one that was played. */
  readonly splitsLike: (guess: Code) => boolean;
}

async function stageOf(knowledge: Knowledge, set: Candidates, rows: number): Promise<Stage> {
  return { size: set.secrets.length, best: await valueSet(knowledge, set, rows) };
}

function compareSplits({ searcher }: Knowledge, secrets: Secrets, sizes: number[]): (guess: Code) => boolean {
  const known = new Map<Code, boolean>();
  return (guess) => {
    if (!known.has(guess)) {
      const others = searcher.split(secrets, guess).map((part) => part.secrets.length);
      known.set(guess, others.join() === sizes.join());
    }
    return known.get(guess)!;
  };
}

/** The clues must be consistent and within the limit, and only the last may win. */
export async function estimateTurns(
  knowledge: Knowledge,
  clues: readonly Clue[],
  limit = Infinity,
): Promise<{ start: Stage; turns: Turn[] }> {
  let secrets = knowledge.searcher.secretsFitting([]);
  const start = await stageOf(knowledge, { clues: [], secrets }, limit);
  const turns: Turn[] = [];
  for (const [index, clue] of clues.entries()) {
    const rowsLeft = limit - index;
    const parts = knowledge.searcher.split(secrets, clue.guess).map(({ black, white, secrets }) => ({
      clues: [...clues.slice(0, index), { guess: clue.guess, black, white }],
      secrets,
      happened: black === clue.black && white === clue.white,
    }));
    const left = parts.find(({ happened }) => happened);
    const before = turns.at(-1)?.after ?? start;
    const isUnchanged = left?.secrets.length === before.size && limit === Infinity;
    const after = !left ? null : isUnchanged ? before : await stageOf(knowledge, left, rowsLeft - 1);
    const others = parts.filter((part) => part !== left);
    const otherAnswers = await valueSets(knowledge, others, rowsLeft - 1);
    const sizes = parts.map((part) => part.secrets.length);
    const splitsLike = compareSplits(knowledge, secrets, sizes);
    turns.push({ clue, rowsLeft, before, after, parts: sizes, otherAnswers, splitsLike });
    secrets = left?.secrets ?? secrets;
  }
  return { start, turns };
}
