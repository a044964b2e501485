import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/command.ts';
import { dataFolder } from './data-folder.ts';
import { fileNameOf, openFileStore } from './file-store.ts';

const long = `classic?seed=${'%C3%A9'.repeat(1000)}`;
const AWKWARD = [
  'classic',
  'Classic',
  'classic?seed=a',
  'classic?seed=A',
  '../up',
  'con',
  'nul.x',
  '',
  long,
  `${long}.1`,
];

test('any name becomes a short file name that every system accepts', () => {
  const isPortable = (name) => {
    expect(fileNameOf(name)).toMatch(/^[a-z\d_][a-z\d_.-]{0,70}\.json$/);
    expect(fileNameOf(name)).not.toMatch(/^(con|nul)\./);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 300 }), isPortable), {
    examples: AWKWARD.map((name) => [name]),
  });
});

test('each name keeps its own latest text, in a folder that is made when needed', () => {
  const folder = join(scratchFolder(), 'new', 'saves');
  const store = openFileStore(folder);
  expect(store.read('classic')).toBeNull();
  for (const name of AWKWARD) for (const text of ['old', `é ${name}`]) store.write(name, text);
  expect(AWKWARD.map((name) => openFileStore(folder).read(name))).toEqual(AWKWARD.map((name) => `é ${name}`));
  expect(openFileStore(folder).names().sort()).toEqual(AWKWARD.toSorted());
  expect(readdirSync(folder).filter((file) => !file.endsWith('.name'))).toHaveLength(AWKWARD.length);
});

test('CODEBREAKER_HOME names the data folder, unless it is empty', () => {
  expect(dataFolder({ CODEBREAKER_HOME: 'saves' })).toBe(join(process.cwd(), 'saves'));
  expect(dataFolder({ CODEBREAKER_HOME: '' })).toContain('code-breaker');
});
