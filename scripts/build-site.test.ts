import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLanguages } from './catalogs.js';

const read = (name) => readFileSync(`dist/web/${name}`, 'latin1');
const assets = new Set(readdirSync('dist/web/assets'));
const assetsNamedIn = (text) =>
  (text.match(/(?<=["'`/])[\w-]+\.(?:js|css|woff2)\b/g) ?? []).filter((name) => assets.has(name));

test.each(Object.keys(readLanguages()))(
  'the service worker for %s stores every file that its app names',
  (language) => {
    const stored = assetsNamedIn(read(language === 'en' ? 'sw.js' : `sw.${language}.js`));
    expect(read('index.html')).toContain(stored.find((name) => name.startsWith('core-')));
    const named = stored.flatMap((name) => assetsNamedIn(read(`assets/${name}`)));
    expect(named.filter((name) => !stored.includes(name))).toEqual([]);
    expect(named).toContainEqual(expect.stringMatching(/^puzzles-page-/));
  },
);
