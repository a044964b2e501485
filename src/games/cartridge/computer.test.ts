import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { winningNimMoves } from '../../rules/nim.ts';
import { cartridge } from '../testing/drive.ts';
import { computerInput } from './computer.ts';

const SETUPS = Array.from({ length: 9999 }, (_, i) => [...String(i + 1).padStart(4, '0')].map(Number));

function reply(stacks, misere, right, computerMoves = 0) {
  const state = cartridge(misere ? 19 : 17);
  const match = { ...state.match, phase: 'play', turn: 'right', stacks };
  return computerInput({ ...state, match, computerMoves, difficulty: { left: 'b', right } }).move;
}

/** A plain game-tree search, which knows nothing of nim-sums. */
function treeSearch(misere) {
  const known = new Map();
  return function winners(stacks) {
    const key = stacks.join('');
    if (known.has(key)) return known.get(key);
    const moves = [];
    stacks.forEach((size, index) => {
      for (let take = 1; take <= size; take++) {
        const rest = stacks.with(index, size - take);
        if (rest.some(Boolean) ? winners(rest).length === 0 : !misere) moves.push({ stack: index + 1, take });
      }
    });
    known.set(key, moves);
    return moves;
  };
}

test.each([false, true])('at A, misère %s, it agrees with a game-tree search on all 9,999 setups', (misere) => {
  const winners = treeSearch(misere);
  for (const stacks of SETUPS) {
    const moves = winners(stacks);
    assert.deepEqual(winningNimMoves(stacks, { misere }), moves);
    assert.deepEqual(
      reply(stacks, misere, 'a'),
      moves[0] ?? { stack: stacks.indexOf(Math.max(...stacks)) + 1, take: 1 },
    );
  }
});

test.each([
  [[1, 1, 2], false, 2],
  [[1, 1, 2], true, 1],
  [[1, 2, 3], false, 1],
])('at A on %j, misère %s, it takes %i from the third stack', (stacks, misere, take) => {
  expect(reply(stacks, misere, 'a')).toEqual({ stack: 3, take });
});

test.each([
  [[0, 7, 0], false, 7],
  [[0, 7, 0], true, 6],
  [[1, 7, 0], true, 7],
])('at B on %j, misère %s, it always finishes by taking %i', (stacks, misere, take) => {
  for (let n = 0; n < 50; n++) expect(reply(stacks, misere, 'b', n)).toEqual({ stack: 2, take });
});

test('at B it plays as A half of the time, and otherwise any legal move', () => {
  const counts = {};
  for (let n = 0; n < 4800; n++) {
    const { stack, take } = reply([3, 4, 5], false, 'b', n);
    counts[`${stack}:${take}`] = (counts[`${stack}:${take}`] ?? 0) + 1;
  }
  const { '1:2': best, ...others } = counts;
  expect(Math.abs(best - 2600)).toBeLessThan(150);
  expect(Object.keys(others).sort().join(' ')).toBe('1:1 1:3 2:1 2:2 2:3 2:4 3:1 3:2 3:3 3:4 3:5');
  for (const count of Object.values(others)) expect(Math.abs(count - 200)).toBeLessThan(60);
});

test('each reply moves the Nim stream on, and a reset does not rewind it', () => {
  expect(cartridge(13, 'L*1# reset L*1#')).toMatchObject({ computerMoves: 2, deals: 0 });
});

// Worked out with Python's hashlib, by the method in docs/rules.md.
test('a seed fixes the moves at B', () => {
  const moves = Array.from({ length: 8 }, (_, n) => Object.values(reply([3, 4, 5], false, 'b', n)));
  expect(moves).toEqual([
    [1, 2],
    [1, 2],
    [3, 4],
    [1, 2],
    [1, 2],
    [2, 4],
    [1, 1],
    [1, 2],
  ]);
});
