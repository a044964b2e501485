import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/cli/testing/command.ts';

const docs = import.meta.dirname;

const pages = ['../README.md', '../compatibility/README.md', ...readdirSync(docs)].filter((name) =>
  name.endsWith('.md'),
);

// Every js or ts block of every page is a whole program. Its `// =>` comments, if any, are all that it prints.
const examples = pages.flatMap((name) => {
  const page = readFileSync(join(docs, name), 'utf8');
  return [...page.matchAll(/^```[jt]s\n([^]*?)^```/gm)].map(({ 1: code, index }) => ({
    place: `${name}:${page.slice(0, index).split('\n').length}`,
    code,
  }));
});

/** Runs the code in a project that depends on the built package. */
async function output(code) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(docs, '..'), join(cwd, 'node_modules/code-breaker'), 'junction');
  writeFileSync(join(cwd, 'example.mjs'), ts.transpile(code, { module: 'esnext', target: 'es2023' }));
  const env = { ...process.env, FORCE_COLOR: '0' };
  return (await promisify(execFile)(process.execPath, ['example.mjs'], { cwd, env })).stdout;
}

const onOneLine = (text) => text.replace(/\s+/g, ' ').trim();

test.each(examples)('the example at $place runs and prints what it says', async ({ code }) => {
  const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, text]) => text).join(' ');
  const printed = await output(code);
  if (promised) expect(onOneLine(printed)).toBe(onOneLine(promised));
});

test('the reference uses every export of the main entry point in an example', async () => {
  const library = await import('../src/index.ts');
  const names = Object.entries(library).flatMap(([name, value]) =>
    ['classic', 'cartridge'].includes(name) ? Object.keys(value).map((member) => `${name}.${member}(`) : [name],
  );
  const code = examples.flatMap(({ place, code }) => (place.startsWith('library.md') ? [code] : [])).join();
  expect(names).toContain('classic.start(');
  expect(names.filter((name) => !code.includes(name))).toEqual([]);
});

/** As GitHub names them. */
const anchorsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead to files and headings that exist', (name) => {
  const page = join(docs, name);
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
