import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adversaryAnswer } from './adversary.ts';
import { countCodes, LEVELS } from './board.ts';
import { fits } from './clue.ts';
import { allCodes, codeAt } from './code.ts';
import { lowestPossible } from './possible.ts';
import { score } from './score.ts';

const boards = fc
  .record({ pegs: fc.integer({ min: 2, max: 4 }), colors: fc.integer({ min: 2, max: 10 }), repeats: fc.boolean() })
  .filter((board) => countCodes(board) > 0 && countCodes(board) < 1500);

test('agrees with plain counting on random positions', () => {
  fc.assert(
    fc.property(boards, fc.array(fc.nat(), { minLength: 2, maxLength: 5 }), (board, picks) => {
      const [secret, guess, ...earlier] = picks.map((pick) => codeAt(board, pick % countCodes(board)));
      const clues = earlier.map((code) => ({ guess: code, ...score(secret, code) }));
      const possible = allCodes(board).filter((code) => clues.every((clue) => fits(code, clue)));
      const answers = possible.map((code) => score(code, guess));
      const size = (answer) => possible.filter((code) => fits(code, { guess, ...answer })).length;
      const distinct = [...new Map(answers.map((answer) => [JSON.stringify(answer), answer])).values()];
      distinct.sort((a, b) => size(b) - size(a) || a.black - b.black || a.white - b.white);

      expect(adversaryAnswer({ board, clues, guess })).toEqual(distinct[0]);
      expect(lowestPossible(board, clues)).toBe(possible[0]);
    }),
  );
});

test("of Knuth's three parts of 256 after 1122, it takes the one without marks", () => {
  expect(adversaryAnswer({ board: LEVELS.beginner, clues: [], guess: '1122' })).toEqual({ black: 0, white: 0 });
});
