// Boards of more than six pegs, which have more answers than fit 32 bits.
import { expect, test } from 'vitest';
import { parseBoard } from '../rules/board.ts';
import { possibleSecrets, type Clue } from '../rules/clue.ts';
import { allCodes } from '../rules/code.ts';
import { score } from '../rules/score.ts';
import { dealSecret } from '../rules/seed.ts';
import { solve, verify } from './index.ts';
import { bruteForce, plainOneStepTree } from './testing/brute-force.ts';

async function solved(options) {
  const { value: solution } = await solve(options);
  expect(solution).toMatchObject(verify(solution).value);
  return solution;
}

/** Random clues, until no more than `most` codes are left. */
function positionOf(board, seed: string, most: number) {
  const clues: Clue[] = [];
  for (let n = 2; ; n++) {
    const secrets = possibleSecrets(board, clues);
    if (secrets.length <= most) return { clues, secrets };
    const guess = dealSecret(seed, board, n);
    if (guess !== dealSecret(seed, board)) clues.push({ guess, ...score(dealSecret(seed, board), guess) });
  }
}

test.each(['7x2', '8x2', '9x2', '10x2', '7x3'])('positions on %s have the totals of brute force', async (name) => {
  const board = parseBoard(name).value;
  for (const seed of ['a', 'b', 'c']) {
    const { clues, secrets } = positionOf(board, seed, board.pegs < 9 ? 26 : 13);
    for (const possibleOnly of [false, true]) {
      const total = bruteForce(board, secrets, { possibleOnly })();
      expect(await solved({ board, clues, possibleOnly, strategy: 'optimal' })).toMatchObject({ total, proven: true });
    }
  }
});

test('the whole of 7x2 with possible secrets only has the total of brute force', async () => {
  const board = parseBoard('7x2').value;
  const total = bruteForce(board, allCodes(board), { possibleOnly: true })();
  expect(await solved({ board, possibleOnly: true, strategy: 'optimal' })).toMatchObject({ total, proven: true });
});

test.each(['knuth', 'parts', 'simple'])('%s on 8x2 is the tree of its definition', async (strategy) => {
  const codes = allCodes(parseBoard('8x2').value);
  expect((await solved({ board: '8x2', strategy })).tree).toEqual(plainOneStepTree(strategy, codes, codes));
});

test('8x2 is solved', async () => {
  expect(await solved({ board: '8x2', strategy: 'optimal' })).toMatchObject({ codes: 256, proven: true });
});

test.each([
  [{ board: '10x10' }, 'board-too-large', [10, 2]],
  [{ board: '10x10', strategy: 'simple' }, 'board-too-large', [10, 3]],
  [{ board: '10x10', repeats: false }, 'board-too-large', [6, 7]],
  [{ board: '7x5' }, 'too-large', [7, 3]],
])('%o is refused with the largest board that works', async (options, code, [pegs, colors]) => {
  expect((await solve({ strategy: 'optimal', ...options })).error).toMatchObject({ code, largest: { pegs, colors } });
});

test('a huge board is not verified, and easy marks are not solved', async () => {
  const { error } = verify({ board: '10x10', tree: { guess: '1111111111' } });
  expect(error).toMatchObject({ code: 'board-too-large', largest: { pegs: 10, colors: 3 } });
  expect((await solve({ strategy: 'knuth', easy: true })).error).toEqual({ code: 'easy-marks' });
});
