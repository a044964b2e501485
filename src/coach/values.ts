// What a set of codes is worth with best play. Each value starts as an estimate, and is refined when there is time.
import type { TimeLimits } from '../solver/pace.ts';
import type { Play, Valuation } from '../solver/searcher.ts';
import type { Candidates, Knowledge } from './knowledge.ts';
import { bestInRows } from './rows-left.ts';

export interface Value extends Valuation {
  /** The secrets that are found in time. Absent or null with no limit of rows, or until they are counted. */
  readonly wins?: number | null;
}

export class Refinable<Found extends Value> {
  value: Found;
  readonly #find: (limits: TimeLimits) => Promise<Found>;

  constructor(value: Found, find: (limits: TimeLimits) => Promise<Found>) {
    this.value = value;
    this.#find = find;
  }

  static async estimate<Found extends Value>(find: (limits: TimeLimits) => Promise<Found>): Promise<Refinable<Found>> {
    return new Refinable(await find({ seconds: 0 }), find);
  }

  /** Returns whether the value changed. */
  async refine(limits: TimeLimits): Promise<boolean> {
    const old = this.value;
    this.value = await this.#find(limits);
    return this.value.total !== old.total || this.value.exact !== old.exact || this.value.wins !== old.wins;
  }
}

/** Lets several searches share one allowance of time. */
function sharing({ seconds = Infinity, signal }: TimeLimits): (share?: number) => TimeLimits {
  const deadline = performance.now() + 1000 * seconds;
  return (share = 1) => ({ seconds: (share * Math.max(0, deadline - performance.now())) / 1000, signal });
}

const isUnlimited = (rows: number): boolean => rows === Infinity;

/** The best play in one set. With no rows left, play is counted as if it went on without a limit. */
export function valueSet(knowledge: Knowledge, set: Candidates, rows: number): Promise<Refinable<Play & Value>> {
  if (rows > 0 && !isUnlimited(rows))
    return Refinable.estimate<Play & Value>((limits) => bestInRows(knowledge, set, rows, sharing(limits)));
  const stored = knowledge.lookUp(set);
  return Refinable.estimate(async (limits) => stored ?? knowledge.searcher.bestPlay(set.secrets, limits));
}

/** The best play in each of several sets, added up. */
export function valueSets(knowledge: Knowledge, sets: readonly Candidates[], rows: number): Promise<Refinable<Value>> {
  const stored = sets.map((set) => knowledge.lookUp(set));
  const unstored = sets.flatMap(({ secrets }, index) => (stored[index] ? [] : [secrets]));
  const inRows: Value[] = [];
  return Refinable.estimate(async (limits) => {
    const timeLeft = sharing(limits);
    const usual = addUp([await knowledge.searcher.totalOfEach(unstored, limits), ...stored.filter((play) => !!play)]);
    // The search within the rows builds on the least totals, so it waits for them.
    if (rows === 0 || isUnlimited(rows) || !usual.exact) return usual;
    for (const [index, set] of sets.entries())
      if (!inRows[index]?.exact) inRows[index] = await bestInRows(knowledge, set, rows, timeLeft);
    return addUp(inRows);
  });
}

function addUp(values: readonly Value[]): Value {
  const isCounted = values.every(({ wins }) => typeof wins === 'number');
  return {
    total: values.reduce((sum, { total }) => sum + total, 0),
    exact: values.every(({ exact }) => exact),
    wins: isCounted ? values.reduce((sum, { wins }) => sum + wins!, 0) : null,
  };
}
