// The oldest browsers that we support, from `browserslist` in package.json, for the build and the linter.
import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What Vite and MDN's data call each of Browserslist's browsers. */
const NAMES = {
  safari: { vite: 'safari', mdn: 'safari' },
  ios_saf: { vite: 'ios', mdn: 'safari_ios' },
  chrome: { vite: 'chrome', mdn: 'chrome' },
  firefox: { vite: 'firefox', mdn: 'firefox' },
};

export const OLDEST = browserslist.map((query) => {
  const [, name, version] = /^(\w+) >= ([\d.]+)$/.exec(query) ?? [];
  if (!NAMES[name]) throw new Error(`"${query}" is not NAME >= VERSION, with one of ${Object.keys(NAMES).join(', ')}.`);
  return { ...NAMES[name], version };
});

/** Vite rewrites newer syntax for these, in scripts and in styles. It adds no missing function. */
export const BUILD_TARGET = OLDEST.map(({ vite, version }) => vite + version);
