import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/command.ts';
import { solve } from './solve.ts';

/** With no time to search, a bound can come only from the file. */
async function boundIn(fixture, options) {
  const checkpoint = join(scratchFolder(), 'checkpoint.json');
  copyFileSync(new URL(fixture, import.meta.url), checkpoint);
  let bound;
  const onProgress = ({ lower }) => (bound = lower);
  await solve({ board: '4x4', strategy: 'optimal', threads: 1, seconds: 0, checkpoint, onProgress, ...options });
  return bound;
}

test('each version of the checkpoint still holds its proof', async () => {
  expect(await boundIn('../../compatibility/fixtures/stored/checkpoint.json')).toBe(905);
  expect(await boundIn('./fixtures/checkpoint-2.json', { maxGuesses: 9, keys: 7 })).toBe(905);
});

test('other keys fill the table differently, and prove the same tree', async () => {
  const proofWith = async (keys) => {
    const checkpoint = join(scratchFolder(), 'checkpoint.json');
    const { value } = await solve({ board: '4x5', strategy: 'optimal', threads: 1, keys, checkpoint });
    return { value, entries: JSON.parse(readFileSync(checkpoint, 'utf8')).entries };
  };
  const [usual, other] = [await proofWith(0), await proofWith(1)];
  expect(other.value).toEqual(usual.value);
  expect(other.entries).not.toBe(usual.entries);
});

test.each([{ strategy: 'optimal', maxGuesses: 5 }, { strategy: 'shortest' }])(
  '%j proves the published 5,626, and again from its checkpoint',
  async (objective) => {
    const options = { board: '4x6', checkpoint: join(scratchFolder(), 'checkpoint.json'), ...objective };
    for (const run of ['first', 'resumed']) {
      expect((await solve({ ...options, threads: 1 })).value, run).toMatchObject({
        total: 5626,
        worst: 5,
        proven: true,
      });
    }
  },
);
