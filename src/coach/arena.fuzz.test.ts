import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatClue } from '../rules/clue.ts';
import { fail, ok } from '../rules/result.ts';
import { score } from '../rules/score.ts';
import { fuzz, mutatedText } from '../rules/testing/fuzz.ts';
import { describeFailures } from '../text/terminal/arena.ts';
import { arena } from './arena.ts';

const text = mutatedText(['12', '2 1', 'black, white', 'ww']);
const reply = fc.oneof(
  text.map((line) => () => line),
  text.map((message) => () => Promise.reject(new Error(message))),
  fc.anything({ withNullPrototype: true, withBigInt: true }).map((value) => async () => value),
);

test('whatever a bot replies, its game is marked by the rules, or its fault is named', () =>
  fuzz(reply, {
    async read(first) {
      const bot = (clues) => (clues.length === 0 ? first() : ['11', '12', '21', '22'][clues.length - 1]);
      const { value } = await arena({ board: '2x2', bot });
      expect(value.played).toBe(value.found + value.failed.length);
      return value.failed.length > 0 ? fail(value.failed) : ok(value);
    },
    explain: (failed) => describeFailures(failed).join(' '),
    use({ hardest }) {
      expect(hardest).toHaveLength(4);
      for (const { secret, clues } of hardest) {
        const guesses = clues.map((clue) => clue.slice(0, 2));
        expect(clues).toEqual(guesses.map((guess) => formatClue({ guess, ...score(secret, guess) })));
      }
    },
    runs: 300,
  }));
