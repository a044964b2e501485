// A page's styles stay loaded after it is left, so a class that two folders each style for themselves mixes the two.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = 'src/web/pages';
/** A selector that is one class and nothing more. */
const LONE_CLASS = /(?<=^ *\.)[\w-]+(?=,$| \{$)/gm;

it("gives each class of a page's own to one page", () => {
  const folders = {};
  for (const file of readdirSync(PAGES, { recursive: true }).filter((name) => name.endsWith('.css'))) {
    for (const name of readFileSync(join(PAGES, file), 'utf8').match(LONE_CLASS) ?? []) {
      (folders[name] ??= new Set()).add(dirname(file));
    }
  }
  expect(folders).toHaveProperty('television');
  expect(Object.entries(folders).filter(([, { size }]) => size > 1)).toEqual([]);
});

it('starts no selector with a class that another page uses for a state', () => {
  const sheets = readdirSync(PAGES, { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((file) => ({ page: dirname(file), css: readFileSync(join(PAGES, file), 'utf8') }));
  const classesIn = (pattern) =>
    sheets.flatMap(({ page, css }) => (css.match(pattern) ?? []).map((name) => ({ page, name })));
  // Live play borrows the screens of both games, names and all.
  const states = classesIn(/(?<=\.[a-z][\w-]*\.)[a-z][\w-]*/g).filter(({ page }) => page !== 'live');
  const clashes = classesIn(/(?<=^ *\.)[\w-]+(?=[ ,])/gm).filter((first) =>
    states.some(({ page, name }) => name === first.name && page !== first.page),
  );
  expect(states).toContainEqual({ page: 'cartridge', name: 'open' });
  expect(clashes).toEqual([]);
});
