import { expect, test } from 'vitest';
import { verify } from './verify.ts';

const leaf = (guess) => ({ guess, next: {} });
const TREE = { guess: '11', next: { '0,0': { guess: '22' }, '1,0': { guess: '12', next: { '0,2': leaf('21') } } } };
const file = (changes) => ({ board: '2x2', total: 1, histogram: [4], tree: TREE, ...changes });
const withBranch = (node) => ({ tree: { ...TREE, next: { ...TREE.next, '0,0': node } } });
const repeated = (depth) =>
  Array.from({ length: depth }).reduce((node) => ({ guess: '11', next: { '0,0': node } }), leaf('22'));

test("counts by playing, whatever the file's figures say", () => {
  expect(verify(file()).value).toEqual({ codes: 4, total: 8, worst: 3, histogram: [1, 2, 1] });
  expect(verify(file({ clues: ['11:0,0'] })).value).toEqual({ codes: 1, total: 2, worst: 2, histogram: [0, 1] });
});

test.each([
  ['a missing branch', withBranch(undefined), { code: 'secret-missed', secret: '22', path: ['11:0,0'] }],
  ['a wrong last guess', withBranch(leaf('12')), { code: 'secret-missed', secret: '22' }],
  ['a node that is no object', withBranch(7), { code: 'bad-node' }],
  ['a color off the board', withBranch(leaf('23')), { code: 'bad-guess' }],
  ['a repeat where there are none', { repeats: false }, { code: 'bad-guess' }],
  ['deep nesting', withBranch(repeated(100_000)), { code: 'too-deep' }],
  ['a false possibleOnly', { ...withBranch(repeated(1)), possibleOnly: true }, { code: 'impossible-guess' }],
  ['no tree', { tree: undefined }, { code: 'bad-field', field: 'tree' }],
  ['clues that conflict', { clues: ['11:0,0', '22:0,0'] }, { code: 'clues-conflict' }],
])('refuses %s', (_name, changes, error) => {
  expect(verify(file(changes))).toMatchObject({ ok: false, error });
});
