import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explainRefusal } from '../cli/solver-errors.ts';
import { scratchFolder } from '../cli/testing/command.ts';
import { fuzz, mutatedJson } from '../rules/testing/fuzz.ts';
import { solve } from './solve.ts';

async function realCheckpoint() {
  const checkpoint = join(scratchFolder(), 'checkpoint.json');
  const search = () => solve({ board: '4x4', strategy: 'optimal', threads: 1, checkpoint });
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

test('a mangled checkpoint is refused and left alone, or leads to the published optimum', async () => {
  const { saved, resumeFrom } = await realCheckpoint();
  expect(JSON.parse(saved).entries).not.toBe('');
  await fuzz(mutatedJson([JSON.parse(saved)]), {
    read: resumeFrom,
    explain: explainRefusal,
    use: (solution) => expect(solution).toMatchObject({ total: 905, proven: true }),
    runs: 150,
  });
});

test('a checkpoint may have 16 MB, and no more', async () => {
  const { saved, resumeFrom } = await realCheckpoint();
  expect((await resumeFrom(saved.padEnd(16 * 2 ** 20))).ok).toBe(true);
  expect((await resumeFrom(saved.padEnd(16 * 2 ** 20 + 1))).error.code).toBe('not-a-checkpoint');
});

test('a checkpoint opens after an editor has saved it as UTF-16', async () => {
  const { saved, resumeFrom } = await realCheckpoint();
  expect((await resumeFrom(Buffer.from(`\uFEFF${saved}`, 'utf16le'))).ok).toBe(true);
});
