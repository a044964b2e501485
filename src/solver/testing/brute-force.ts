// The definitions, written as plainly as is affordable. They use the rules, and nothing of the solver.
import { allCodes } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';

const KEYS = Array.from({ length: 11 }, (_, black) => Array.from({ length: 11 }, (_, white) => `${black},${white}`));

/** Names a list of small numbers, far sooner than `join` does. */
export const keyOf = (numbers) => String.fromCharCode(...numbers);

export function partsOf(secrets, guess) {
  const parts = new Map();
  for (const secret of secrets) {
    const { black, white } = score(secret, guess);
    const key = KEYS[black][white];
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key).push(secret);
  }
  return parts;
}

/** The secrets of a set, given by number, in a part for each answer. `answers` has 0 for the one that is guessed. */
export function split(set, answers) {
  const parts = new Map();
  for (const index of set) {
    const answer = answers[index];
    if (parts.has(answer)) parts.get(answer).push(index);
    else if (answer !== 0) parts.set(answer, [index]);
  }
  return [...parts.values()];
}

/** The answer of each secret to a guess, as a number from 1 up, or 0 for a win. */
export function numberAnswers(secrets, guess) {
  return secrets.map((secret) => {
    const { black, white } = score(secret, guess);
    return secret === guess ? 0 : 1 + black * 11 + white;
  });
}

/** Of the guesses that earn the same answer from every secret of the set, one stands for all. */
export function distinctOn(set, all) {
  return [...new Map(all.map((answers) => [keyOf(set.map((index) => answers[index])), answers])).values()];
}

/** The answers of all the secrets, for each guess that is distinct on them. */
export function distinctAnswers(board, secrets) {
  const all = allCodes(board).map((guess) => numberAnswers(secrets, guess));
  return distinctOn([...secrets.keys()], all);
}

/** For each answer, the number of the last call to `floorOf` that met it. */
const lastSeen = new Float64Array(128);
let calls = 0;

/** The total if each part of n secrets took only 2n - 1. Most guesses get no further, so this builds no parts. */
function floorOf(set, answers) {
  let floor = set.length;
  calls++;
  for (const index of set) {
    const answer = answers[index];
    if (answer !== 0) floor += lastSeen[answer] === calls ? 2 : 1;
    lastSeen[answer] = calls;
  }
  return floor;
}

/** Returns a function for the least total of any subset of `secrets`. Its one bound is that n secrets need 2n - 1. */
export function bruteForce(board, secrets, { possibleOnly = false } = {}) {
  const ownRows = secrets.map((guess) => numberAnswers(secrets, guess));
  const allRows = possibleOnly ? [] : distinctAnswers(board, secrets);
  const known = new Map();

  function least(set) {
    if (set.length === 1) return 1;
    const key = keyOf(set);
    if (known.has(key)) return known.get(key);
    let best = Infinity;
    for (const row of set.map((index) => ownRows[index]).concat(allRows)) {
      let total = floorOf(set, row);
      if (total >= best) continue;
      const parts = split(set, row);
      if (parts[0].length === set.length) continue;
      for (const part of parts) if (total < best) total += least(part) - (2 * part.length - 1);
      best = Math.min(best, total);
      if (best === 2 * set.length - 1) break;
    }
    known.set(key, best);
    return best;
  }
  return (subset = secrets) => least(subset.map((secret) => secrets.indexOf(secret)));
}

const COSTS = {
  knuth: (sizes) => Math.max(...sizes),
  expected: (sizes) => sizes.reduce((sum, size) => sum + size * size, 0),
  entropy: (sizes, n) => sizes.reduce((sum, size) => sum + (size / n) * Math.log2(size / n), 0),
  parts: (sizes) => -sizes.length,
  simple: () => 0,
};

export function plainOneStepTree(strategy, secrets, guesses) {
  let best = { cost: Infinity };
  for (const guess of [...secrets, ...guesses]) {
    const sizes = [...partsOf(secrets, guess).values()].map((part) => part.length);
    const cost = COSTS[strategy](sizes, secrets.length);
    if (cost < best.cost - 1e-9) best = { cost, guess };
  }
  const branches = [...partsOf(secrets, best.guess)].filter(([, part]) => part[0] !== best.guess);
  const next = branches.map(([key, part]) => [key, plainOneStepTree(strategy, part, guesses)]);
  return { guess: best.guess, next: Object.fromEntries(next) };
}

/**
 * The least total within some rows, or Infinity if no strategy keeps to them. It tries every guess on every set, and
 * stops only at 2n - 1, which nothing beats.
 */
export function bruteForceWithin(board, secrets, { possibleOnly = false } = {}) {
  const ownAnswers = secrets.map((guess) => numberAnswers(secrets, guess));
  const others = possibleOnly ? [] : distinctAnswers(board, secrets);
  const known = new Map();

  function totalWith(set, rows, answers) {
    return split(set, answers).reduce((total, part) => total + least(part, rows - 1), set.length);
  }

  function least(set, rows) {
    if (rows <= 1 || set.length === 1) return set.length <= rows ? 1 : Infinity;
    const key = keyOf([rows, ...set]);
    if (known.has(key)) return known.get(key);
    let best = Infinity;
    for (const answers of [...set.map((index) => ownAnswers[index]), ...others]) {
      best = Math.min(best, totalWith(set, rows, answers));
      if (best === 2 * set.length - 1) break;
    }
    known.set(key, best);
    return best;
  }
  const all = [...secrets.keys()];
  return (rows, first = null) =>
    first === null ? least(all, rows) : totalWith(all, rows, numberAnswers(secrets, first));
}
