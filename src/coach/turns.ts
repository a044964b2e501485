// The values behind a review, which start as estimates and are refined one at a time.
import type { Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import type { Secrets } from '../solver/numbering.ts';
import type { TimeLimits } from '../solver/pace.ts';
import type { Play, Valuation } from '../solver/searcher.ts';
import type { Knowledge } from './knowledge.ts';

export class Refinable<Value extends Valuation> {
  value: Value;
  readonly #find: (limits: TimeLimits) => Promise<Value>;

  constructor(value: Value, find: (limits: TimeLimits) => Promise<Value>) {
    this.value = value;
    this.#find = find;
  }

  static async estimate<Value extends Valuation>(
    find: (limits: TimeLimits) => Promise<Value>,
  ): Promise<Refinable<Value>> {
    return new Refinable(await find({ seconds: 0 }), find);
  }

  /** Returns whether the value changed. */
  async refine(limits: TimeLimits): Promise<boolean> {
    const old = this.value;
    this.value = await this.#find(limits);
    return this.value.total !== old.total || this.value.exact !== old.exact;
  }
}

/** The codes that were possible at some point of a game. */
export interface Stage {
  readonly size: number;
  readonly best: Refinable<Play>;
}

export interface Turn {
  readonly clue: Clue;
  readonly before: Stage;
  /** Null after the winning guess. The same stage as before if the guess told nothing. */
  readonly after: Stage | null;
  /** The least totals after all the other answers that the guess might have earned. */
  readonly otherAnswers: Refinable<Valuation>;
  /** Whether that guess would have made parts of the same sizes as the one that was played. */
  readonly splitsLike: (guess: Code) => boolean;
}

async function stageOf(knowledge: Knowledge, clues: readonly Clue[], secrets: Secrets): Promise<Stage> {
  const stored = knowledge.lookUp(clues, secrets.length);
  const best = await Refinable.estimate(async (limits) => stored ?? knowledge.searcher.bestPlay(secrets, limits));
  return { size: secrets.length, best };
}

function valueParts(
  knowledge: Knowledge,
  parts: readonly { clues: readonly Clue[]; secrets: Secrets }[],
): Promise<Refinable<Valuation>> {
  const stored = parts.map(({ clues, secrets }) => knowledge.lookUp(clues, secrets.length));
  const unstored = parts.flatMap(({ secrets }, index) => (stored[index] ? [] : [secrets]));
  return Refinable.estimate(async (limits) => {
    const values = [await knowledge.searcher.totalOfEach(unstored, limits), ...stored.filter((play) => play !== null)];
    return { total: values.reduce((sum, { total }) => sum + total, 0), exact: values.every(({ exact }) => exact) };
  });
}

function compareSplits({ searcher }: Knowledge, secrets: Secrets, played: Code): (guess: Code) => boolean {
  const shapes = new Map<Code, string>();
  const shapeOf = (guess: Code): string | undefined => {
    if (!shapes.has(guess))
      shapes.set(
        guess,
        searcher
          .split(secrets, guess)
          .map((part) => part.secrets.length)
          .join(),
      );
    return shapes.get(guess);
  };
  return (guess) => shapeOf(guess) === shapeOf(played);
}

/** The clues must be consistent, and only the last may win. */
export async function estimateTurns(
  knowledge: Knowledge,
  clues: readonly Clue[],
): Promise<{ start: Stage; turns: Turn[] }> {
  let secrets = knowledge.searcher.secretsFitting([]);
  const start = await stageOf(knowledge, [], secrets);
  const turns: Turn[] = [];
  for (const [index, clue] of clues.entries()) {
    const parts = knowledge.searcher.split(secrets, clue.guess).map(({ black, white, secrets }) => ({
      clues: [...clues.slice(0, index), { guess: clue.guess, black, white }],
      secrets,
      happened: black === clue.black && white === clue.white,
    }));
    const left = parts.find(({ happened }) => happened);
    const before = turns.at(-1)?.after ?? start;
    const toldNothing = left?.secrets.length === before.size;
    const after = !left ? null : toldNothing ? before : await stageOf(knowledge, left.clues, left.secrets);
    const others = parts.filter((part) => part !== left);
    const splitsLike = compareSplits(knowledge, secrets, clue.guess);
    turns.push({ clue, before, after, otherAnswers: await valueParts(knowledge, others), splitsLike });
    secrets = left?.secrets ?? secrets;
  }
  return { start, turns };
}
