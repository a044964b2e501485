import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findChromium } from '../find-browser.js';

// It plays seeded games, so a secret dealt differently would show in what it prints.
const CONSUMER = `
import { cartridge, classic, score, type Answer } from 'code-breaker';

const answer: Answer = score('1234', '1122');
const lost = classic.apply(classic.start({ seed: 'é', guesses: 1 }), { type: 'guess', code: '1122' });
const nim: cartridge.Screen = cartridge.screen(cartridge.start({ seed: 'é', game: 13 }));
// @ts-expect-error The types are real, not any.
export const mistake = () => classic.start({ guesses: 'ten' });
console.log(JSON.stringify({ answer, secret: lost.ok && classic.screen(lost.value.state).secret, nim: nim.kind }));
`;

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const node = (cwd, ...args) =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: [0, 'pipe', 2] }).trim();

/** Compiles and runs a program that imports the installed library. */
export function checkTypes(project) {
  writeFileSync(join(project, 'consumer.ts'), CONSUMER);
  const compile = [TSC, '--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.ts'];
  execFileSync(process.execPath, compile, { cwd: project, stdio: 'inherit' });
  assert.match(node(project, 'consumer.js'), /^{"answer":{"black":1,"white":1},"secret":"[1-6]{4}","nim":"nim"}$/);
}

/** Imports every entry point of the installed library, and calls the main one. */
export function checkLibrary(project) {
  const scorer = `console.log(JSON.stringify((await import('code-breaker')).score('1234', '1122')))`;
  assert.equal(node(project, '--input-type=module', '--eval', scorer), '{"black":1,"white":1}');
  const { exports } = JSON.parse(readFileSync(join(project, 'node_modules/code-breaker/package.json'), 'utf8'));
  for (const entry of Object.keys(exports).filter((path) => !path.endsWith('.json'))) {
    const importer = `const before = Object.keys(globalThis); await import('code-breaker${entry.slice(1)}');
      console.log(Object.keys(globalThis).filter((name) => !before.includes(name)));`;
    assert.equal(node(project, '--input-type=module', '--eval', importer), '[]', `importing ${entry} has side effects`);
  }
}

/** Bundles the program that `checkTypes` compiled, and runs it in Chromium. */
export async function checkInBrowser(project) {
  const lib = { entry: 'consumer.js', formats: ['iife'], name: 'consumer' };
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    const [printed] = await Promise.all([page.waitForEvent('console'), page.evaluate(output[0].code)]);
    assert.equal(printed.text(), node(project, 'consumer.js'));
  } finally {
    await browser.close();
  }
}
