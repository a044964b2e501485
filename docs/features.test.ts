import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const rows = readFileSync(new URL('features.md', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .slice(2)
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')))
  .map(([, , , file, name]) => ({ file, name }));

const printedJson = async (command) => JSON.parse((await promisify(exec)(command)).stdout);

// The runners are asked, since many names are made from tables as a file loads.
async function unitTests(files) {
  const tests = await printedJson(`npx vitest list ${files} --json`);
  return tests.map(({ file, name }) => ({
    file: relative('.', file).replaceAll(sep, '/'),
    name: name.split(' > ').at(-1),
  }));
}

async function pageTests(files) {
  const inSuite = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(inSuite)];
  const report = await printedJson(`npx playwright test ${files} --list --reporter json`);
  return inSuite(report).map(({ file, title }) => ({ file: `e2e/${file}`, name: title }));
}

test('every test that the table of features names exists', async () => {
  const filesIn = (folder) =>
    [...new Set(rows.map(({ file }) => file))].filter((file) => file.startsWith(folder)).join(' ');
  const existing = [...(await unitTests(filesIn('src/'))), ...(await pageTests(filesIn('e2e/')))];
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.filter((row) => !existing.some(({ file, name }) => file === row.file && name === row.name))).toEqual([]);
});
