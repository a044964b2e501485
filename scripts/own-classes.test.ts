import css from '@eslint/css';
import { Linter } from 'eslint';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../src/cli/testing/command.ts';
import { ownClasses } from './lint/own-classes.js';

/** The first sentence of each complaint about `home/home.css`, among these sheets. */
function complaints(sheets) {
  const cwd = scratchFolder();
  for (const [file, text] of Object.entries(sheets)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const config = {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css, pages: { rules: { ownClasses } } },
    rules: { 'pages/ownClasses': ['error', { folder: '.', borrowers: ['live'] }] },
  };
  return new Linter({ cwd })
    .verify(sheets['home/home.css'], config, join(cwd, 'home/home.css'))
    .map(({ message }) => message.split('. ')[0].replaceAll('\\', '/'));
}

it('refuses a class that another page styles too, however the sheets are formatted', () => {
  const sheets = { 'home/home.css': 'a,.card{top:0}', 'help/help.css': '@media print { .card, b { top: 0 } }' };
  expect(complaints(sheets)).toEqual(['help/help.css styles .card too']);
});

it.each(['.panel.open', '.a.b.open > i', 'a:has(.panel.open)'])('refuses to begin with the state in %s', (selector) => {
  const sheets = { 'home/home.css': '.open a {} .open {}', 'help/help.css': `${selector} {}` };
  expect(complaints(sheets)).toEqual(Array(2).fill('help/help.css uses .open for a state'));
});

it.each([
  ['in two sheets of one page', '.card {} .open {}', 'home/today.css', '.card {} .panel.open {}'],
  ['that the other page narrows', '.card {}', 'help/help.css', '.help .card {} a:has(.card) {}'],
  ['that this page narrows', '.home .card {} .door.open {}', 'help/help.css', '.card {} .panel.open {}'],
  ['that is the state of a borrowed screen', '.open {}', 'live/live.css', '.panel.open {}'],
])('allows a class %s', (_, home, file, other) => {
  expect(complaints({ 'home/home.css': home, [file]: other })).toEqual([]);
});
