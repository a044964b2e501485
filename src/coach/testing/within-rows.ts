// Play within a limit of rows, from its definition. It tries every guess in every row, with no bound or symmetry.
import { allCodes } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';
import { bruteForce, distinctBy } from '../../solver/testing/brute-force.ts';

const isBetter = (a, b) => a.wins > b.wins || (a.wins === b.wins && a.total < b.total);

/** Returns a function for the most wins within some rows and then the least total, after any guess or a given one. */
export function bruteForceWithin(board, secrets, possibleOnly) {
  const codes = allCodes(board);
  const answersTo = (guess) => secrets.map((code) => score(code, guess)).map(({ black, white }) => 7 * black + white);
  const answers = new Map(codes.map((guess) => [guess, answersTo(guess)]));
  const guesses = distinctBy((guess) => answers.get(guess), codes);
  const least = bruteForce(board, secrets, { possibleOnly });
  const known = new Map();

  function after(set, rows, guess) {
    const parts = [];
    const outcome = { wins: 0, total: set.length };
    const answerOf = answers.get(guess);
    for (const index of set) {
      if (secrets[index] === guess) outcome.wins++;
      else (parts[answerOf[index]] ??= []).push(index);
    }
    for (const part of parts.filter(Boolean)) {
      if (part.length === set.length) return { wins: -1, total: Infinity };
      const { wins, total } = best(part, rows - 1);
      outcome.wins += wins;
      outcome.total += total;
    }
    return outcome;
  }

  function search(set, rows) {
    const possible = set.map((index) => secrets[index]);
    if (rows === 0) return { wins: 0, total: least(possible) };
    const outcomes = (possibleOnly ? possible : guesses).map((guess) => after(set, rows, guess));
    return outcomes.reduce((a, b) => (isBetter(b, a) ? b : a));
  }

  function best(set, rows) {
    if (set.length <= 2) return { wins: Math.min(set.length, rows), total: 2 * set.length - 1 };
    const key = `${rows}:${set}`;
    if (!known.has(key)) known.set(key, search(set, rows));
    return known.get(key);
  }

  const all = secrets.map((_, index) => index);
  return (rows, guess) => (guess ? after(all, rows, guess) : best(all, rows));
}
