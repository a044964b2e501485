// Play within a limit of rows, from its definition. It tries every distinct guess in every row, with no bound.
import {
  bruteForce,
  distinctAnswers,
  distinctOn,
  keyOf,
  numberAnswers,
  split,
} from '../../solver/testing/brute-force.ts';

const isBetter = (a, b) => a.wins > b.wins || (a.wins === b.wins && a.total < b.total);

/** Returns a function for the most wins within some rows and then the least total, after any guess or a given one. */
export function bruteForceWithin(board, secrets, possibleOnly) {
  const answersTo = (guess) => numberAnswers(secrets, guess);
  const ownAnswers = secrets.map(answersTo);
  const allAnswers = distinctAnswers(board, secrets);
  const least = bruteForce(board, secrets, { possibleOnly });
  const known = new Map();

  /** A set of secrets, with what has been worked out about it so far. */
  function nodeOf(set) {
    const key = keyOf(set);
    if (!known.has(key)) known.set(key, { set, bestByRows: [] });
    return known.get(key);
  }

  function choiceOf({ set }, answers) {
    return { wins: Number(set.some((index) => answers[index] === 0)), parts: split(set, answers).map(nodeOf) };
  }

  function choicesIn(node) {
    const { set } = node;
    const all = possibleOnly ? set.map((index) => ownAnswers[index]) : allAnswers;
    return distinctOn(set, all).map((answers) => choiceOf(node, answers));
  }

  function after(node, rows, choice) {
    const outcome = { wins: choice.wins, total: node.set.length };
    for (const part of choice.parts) {
      if (part === node) return { wins: -1, total: Infinity };
      const { wins, total } = best(part, rows - 1);
      outcome.wins += wins;
      outcome.total += total;
    }
    return outcome;
  }

  function search(node, rows) {
    const { set } = node;
    if (set.length <= 2) return { wins: Math.min(set.length, rows), total: 2 * set.length - 1 };
    if (rows === 0) return { wins: 0, total: least(set.map((index) => secrets[index])) };
    node.choices ??= choicesIn(node);
    return node.choices.map((choice) => after(node, rows, choice)).reduce((a, b) => (isBetter(b, a) ? b : a));
  }

  const best = (node, rows) => (node.bestByRows[rows] ??= search(node, rows));
  const all = nodeOf([...secrets.keys()]);
  return (rows, guess) => (guess ? after(all, rows, choiceOf(all, answersTo(guess))) : best(all, rows));
}
