import { describe, expect, test } from 'vitest';
import { LEVELS } from './board.ts';
import { allCodes } from './code.ts';
import { parseCode } from './parse-code.ts';
import { score } from './score.ts';

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
const ORDERS = permutations([0, 1, 2, 3]);

// Knuth's definition: all the marks together are the most exact matches of any rearrangement of the guess.
function bruteForce(secret, guess) {
  let most = 0;
  let black = -1;
  for (const order of ORDERS) {
    let matches = 0;
    for (let place = 0; place < 4; place++) if (guess[order[place]] === secret[place]) matches++;
    if (black < 0) black = matches;
    most = Math.max(most, matches);
  }
  return { black, white: most - black };
}

describe('score', () => {
  test.each([
    ['White Red Blue Yellow', 'Blue Red Green White', 1, 2],
    ['Black Black Green Red', 'Green Blue Green Yellow', 1, 0],
  ])("Berg's example: %s against %s", (secret, guess, black, white) => {
    expect(score(parseCode(secret).value, parseCode(guess).value)).toEqual({ black, white });
  });

  test.each([
    ['1122', 1, 1],
    ['2111', 0, 2],
    ['1355', 1, 1],
    ['5514', 1, 1],
  ])('1234 against %s', (guess, black, white) => {
    expect(score('1234', guess)).toEqual({ black, white });
  });

  test('agrees with brute force on every pair of 4x6', () => {
    const codes = allCodes(LEVELS.beginner);
    expect(new Set(codes).size).toBe(1296);
    const wrong = codes.flatMap((secret) =>
      codes.filter((guess) => {
        const [ours, theirs] = [score(secret, guess), bruteForce(secret, guess)];
        return ours.black !== theirs.black || ours.white !== theirs.white;
      }),
    );
    expect(wrong).toEqual([]);
  });

  test.each([
    ['123', '1234'],
    ['12a4', '1234'],
    ['', ''],
  ])('throws on "%s" and "%s"', (secret, guess) => {
    expect(() => score(secret, guess)).toThrow(RangeError);
  });
});
