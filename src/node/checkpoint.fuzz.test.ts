import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explainRefusal } from '../cli/solver-errors.ts';
import { scratchFolder } from '../cli/testing/command.ts';
import { fuzz, mutatedJson } from '../rules/testing/fuzz.ts';
import { solve } from './solve.ts';

async function realCheckpoint(objective) {
  const checkpoint = join(scratchFolder(), 'checkpoint.json');
  const search = () => solve({ board: '4x4', strategy: 'optimal', threads: 1, checkpoint, ...objective });
  expect((await search()).ok).toBe(true);
  const saved = readFileSync(checkpoint, 'utf8');
  async function resumeFrom(text) {
    writeFileSync(checkpoint, text);
    const before = readFileSync(checkpoint);
    const result = await search();
    if (!result.ok) expect(readFileSync(checkpoint).equals(before)).toBe(true);
    return result;
  }
  return { saved, resumeFrom };
}

// Best play on 4x4 takes four guesses at most, so every objective has the same total.
const OBJECTIVES = [{}, { maxGuesses: 4, keys: 7 }, { strategy: 'shortest' }];

test.each(OBJECTIVES)(
  'a mangled checkpoint is refused and left alone, or leads to the published optimum: %j',
  async (objective) => {
    const { saved, resumeFrom } = await realCheckpoint(objective);
    expect(JSON.parse(saved).entries).not.toBe('');
    const others = ['./fixtures/checkpoint-2.json', '../../compatibility/fixtures/stored/checkpoint.json'].map((path) =>
      readFileSync(new URL(path, import.meta.url), 'utf8'),
    );
    await fuzz(mutatedJson([saved, ...others].map((text) => JSON.parse(text))), {
      read: resumeFrom,
      explain: explainRefusal,
      use: (solution) => expect(solution).toMatchObject({ total: 905, proven: true }),
      examples: [saved],
      runs: 50,
    });
  },
);

test('a checkpoint may have 16 MB, and no more', async () => {
  const { saved, resumeFrom } = await realCheckpoint();
  expect((await resumeFrom(saved.padEnd(16 * 2 ** 20))).ok).toBe(true);
  expect((await resumeFrom(saved.padEnd(16 * 2 ** 20 + 1))).error.code).toBe('not-a-checkpoint');
});

test('a checkpoint opens after an editor has saved it as UTF-16', async () => {
  const { saved, resumeFrom } = await realCheckpoint();
  expect((await resumeFrom(Buffer.from(`\uFEFF${saved}`, 'utf16le'))).ok).toBe(true);
});
