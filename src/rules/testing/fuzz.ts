import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect } from 'vitest';
import { scaled } from './runs.ts';

/** Text that would do harm if it reached a terminal or a page as it is. */
const HOSTILE = ['\x1b[2J', '\x1b]0;title\x07', '\x9b31m', '\r\n', '\0', '\u202e', '\ud800', '<img src=x>'];

const AWKWARD = [...HOSTILE, ...' ,:-x0#*%&=?\\"ﷺ４😀', '9'.repeat(400), '-1', '1e3', '__proto__', 'constructor'];
const fragment = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.nat(12).map(String),
);

/** Examples with a few characters cut, repeated or put in; now and then, plain noise. */
export function mutatedText(examples) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fragment, fc.nat(40)));
  const applyEdit = (text, [place, length, change]) => {
    const at = place % (text.length + 1);
    const inserted = typeof change === 'number' ? text.slice(at, at + length).repeat(change % 2 ? change : 0) : change;
    return text.slice(0, at) + inserted + text.slice(at + length);
  };
  const mutated = fc
    .tuple(fc.constantFrom(...examples), fc.array(edit, { maxLength: 3 }))
    .map(([example, edits]) => edits.reduce(applyEdit, example));
  return fc.oneof({ arbitrary: mutated, weight: 5 }, { arbitrary: fc.string({ unit: fragment }), weight: 1 });
}

/** Every value inside a JSON value, with the keys that lead to it. */
function placesIn(value, path = []) {
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, child]) => [
    { path: [...path, key], value: child },
    ...placesIn(child, [...path, key]),
  ]);
}

function changed(root, path, change) {
  const copy = JSON.parse(JSON.stringify(root));
  const parent = path.slice(0, -1).reduce((value, key) => value[key], copy);
  const key = path.at(-1);
  const values = change(parent[key]);
  if (Array.isArray(parent)) parent.splice(Number(key), 1, ...values);
  else parent[key] = values.at(-1);
  return JSON.parse(JSON.stringify(copy));
}

const EDGES = [null, true, false, -1, 0, 1, 2, 10, 21, 0.5, 8.64e15, Number.MAX_SAFE_INTEGER, '', [], {}, ...HOSTILE];

/** The example with one value removed, doubled, or replaced: by an edge case, or by its namesake in another example. */
function singleMutations(example, examples) {
  const known = examples.flatMap((other) => placesIn(other));
  return placesIn(example).flatMap(({ path }) => {
    const namesakes = known.filter((other) => other.path.at(-1) === path.at(-1)).map(({ value }) => value);
    const distinct = new Map([...EDGES, ...namesakes].map((value) => [JSON.stringify(value), value])).values();
    const changes = [() => [], (old) => [old, old], ...[...distinct].map((value) => () => [value])];
    return changes.map((change) => changed(example, path, change));
  });
}

/** The text of an example after a few such changes, or after damage that takes no notice of its structure. */
export function mutatedJson(examples) {
  const known = examples.flatMap((example) => placesIn(example));
  const mutate = (root, [place, choice, wild]) => {
    const places = placesIn(root);
    if (places.length === 0) return root;
    const { path } = places[place % places.length];
    const namesakes = known.filter((other) => other.path.at(-1) === path.at(-1));
    const namesake = namesakes.length > 0 ? [namesakes[choice % namesakes.length].value] : [];
    return changed(root, path, (old) => [namesake, namesake, [], [old, old], [wild]][choice % 5]);
  };
  const wild = fc.oneof(fc.constantFrom(...EDGES), fc.jsonValue({ maxDepth: 2 }));
  const steps = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat()), wild), { maxLength: 4 });
  const structured = fc
    .tuple(fc.constantFrom(...examples), steps)
    .map(([example, some]) => JSON.stringify(some.reduce(mutate, example)));
  const noisy = mutatedText(examples.map((example) => JSON.stringify(example)));
  return fc.oneof({ arbitrary: structured, weight: 4 }, { arbitrary: noisy, weight: 1 });
}

/** For a format of JSON: every single change to the examples, then `runs` random mixtures of changes. */
export function fuzzJson(examples, { runs = 400, ...checks }) {
  const singles = examples.flatMap((example) => singleMutations(example, examples)).map((json) => JSON.stringify(json));
  return fuzz(mutatedJson(examples), { ...checks, examples: [...new Set(singles)], runs });
}

/** One line that a person can read, and a terminal can show. It is called too often to afford Vitest's `expect`. */
export function expectPrintable(text) {
  assert.match(text, /^[^\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]{1,400}$/u);
  assert.doesNotMatch(text.replace(/".*"/, ''), /undefined|null|NaN|Infinity|\de\+|\[object|Error/);
}

/**
 * Gives each input to `read`. A refusal must be explained in print, and a value must be fit to `use`.
 * The inputs must bring about both, or they prove little. `examples` are tried before the random ones.
 */
export async function fuzz(inputs, { read, explain, use, runs = 1000, examples = [] }) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    const result = await read(input);
    outcomes.add(result.ok);
    if (result.ok) await use(result.value, input);
    else expectPrintable(explain(result.error));
  });
  // Shrinking a long record takes minutes, and the failure is clear without it.
  await fc.assert(property, {
    endOnFailure: true,
    numRuns: scaled(runs) + examples.length,
    examples: examples.map((input) => [input]),
  });
  expect([...outcomes].sort()).toEqual([false, true]);
}
