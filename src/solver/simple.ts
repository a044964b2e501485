// The `simple` strategy always guesses the lowest possible code. Its figures are quick to count on any board, but its
// tree can have a million nodes, and writing those takes seconds.
import type { Engine, Goal } from './engine.ts';
import type { Job } from './job.ts';
import { answerOfNumber, codeOfNumber, type Secrets } from './numbering.ts';
import { branchKey, figuresOf, type Figures, type StrategyTree } from './tree.ts';

/** The tree for this many secrets is written in about a millisecond. */
const SMALL_SET = 256;

function branchesOf(engine: Engine, secrets: Secrets, guess = secrets[0]!): [key: string, part: Secrets][] {
  const parts = secrets.length > 1 || guess !== secrets[0] ? engine.split(secrets, guess) : [];
  return parts.map((part) => [branchKey(answerOfNumber(part.answer)), part.secrets]);
}

/** The branches of a large set are written when they are first read. */
function treeOnDemand(engine: Engine, secrets: Secrets): StrategyTree {
  const guess = codeOfNumber(engine.board, secrets[0]!);
  const write = (): StrategyTree['next'] =>
    Object.fromEntries(branchesOf(engine, secrets).map(([key, part]) => [key, treeOnDemand(engine, part)]));
  if (secrets.length <= SMALL_SET) return { guess, next: write() };
  let next: StrategyTree['next'] | undefined;
  return {
    guess,
    get next() {
      return (next ??= write());
    },
  };
}

function countWins(engine: Engine, { secrets, first }: Goal): number[] {
  if (first === undefined) return engine.countSimple(secrets);
  const histogram = [Number(secrets.includes(first))];
  for (const [, part] of branchesOf(engine, secrets, first)) {
    engine.countSimple(part).forEach((wins, index) => (histogram[index + 1] = (histogram[index + 1] ?? 0) + wins));
  }
  return histogram;
}

/** Writes the tree until the time is up, and leaves the rest to be written on demand. So it is whole either way. */
export async function buildSimple(job: Job): Promise<{ figures: Figures; tree: StrategyTree; stopped: boolean }> {
  const { engine, goal, pace, track } = job;
  const figures = figuresOf(countWins(engine, goal));
  let placed = 0;
  let stopped = false;
  track(() => ({ stage: 'building', share: placed / figures.codes, best: null, lower: null, openings: [] }));

  async function build(secrets: Secrets, guess = secrets[0]!): Promise<StrategyTree> {
    if (pace.needsRest()) await pace.rest();
    stopped ||= pace.isOver();
    const isLeftWhole = guess === secrets[0] && (stopped || secrets.length <= SMALL_SET);
    placed += isLeftWhole ? secrets.length : 1;
    if (isLeftWhole) return treeOnDemand(engine, secrets);
    const next: Record<string, StrategyTree> = {};
    for (const [key, part] of branchesOf(engine, secrets, guess)) next[key] = await build(part);
    return { guess: codeOfNumber(engine.board, guess), next };
  }
  const tree = await build(goal.secrets, goal.first);
  return { figures, tree, stopped };
}
