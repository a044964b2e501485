// The linter and the build hold to the oldest browsers that package.json names.
import css from '@eslint/css';
import { Linter } from 'eslint';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { expect, it } from 'vitest';
import { scratchFolder } from '../src/cli/testing/command.ts';
import { OLDEST } from './browsers.js';
import { OWNERS, scriptSupport } from './lint/script-support.js';
import { styleSupport } from './lint/style-support.js';
import { lackedBy, mdn } from './lint/too-new.js';

/** The names of the features that a rule refuses. */
function refusedBy(rule, text, config, { folder = process.cwd(), file = 'sample.css', allowed = [] } = {}) {
  const plugins = { css, browsers: { rules: { rule } } };
  const rules = { 'browsers/rule': ['error', allowed] };
  return new Linter({ cwd: folder })
    .verify(text, { files: [file], plugins, rules, ...config }, join(folder, file))
    .map(({ message }) => message.split(' is missing')[0]);
}

const built = (extension) =>
  readdirSync('dist/web', { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(join('dist/web', name), 'utf8'));

it('refuses new built-ins, DOM APIs and HTML, but not old ones or our own of the same name', () => {
  const text = `
    URL.canParse(''), Object.groupBy([], String), Promise.withResolvers(), new Intl.DurationFormat();
    (set?: ReadonlySet<1>) => set?.union(set), [1].values().take(1), new Uint8Array().toHex();
    document.createElement('a').checkVisibility(), requestIdleCallback(close), window.requestIdleCallback(close);
    const { any } = AbortSignal;
    <search popover />;

    [1].toSorted(), AbortSignal.timeout(1), document.body.closest('a'), <dialog inert />;
    (own: { union: 1 }, Highlight: 1) => [own.union, Highlight];`;
  const folder = scratchFolder();
  const file = 'sample.tsx';
  writeFileSync(join(folder, file), text);
  const program = ts.createProgram([join(folder, file)], { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] });
  const languageOptions = { parser: tseslint.parser, parserOptions: { programs: [program] } };
  expect(refusedBy(scriptSupport, text, { languageOptions }, { folder, file })).toEqual([
    ...['URL.canParse', 'Object.groupBy', 'Promise.withResolvers', 'Intl.DurationFormat'],
    ...['Set.union', 'Iterator.take', 'Uint8Array.toHex'],
    ...['Element.checkVisibility', 'requestIdleCallback', 'requestIdleCallback'],
    ...['AbortSignal.any', '<search>', 'popover'],
  ]);
});

it('refuses new CSS, but not old CSS or what is allowed', () => {
  const text = `
    @starting-style { a:open::details-content { anchor-name: --a; --b: round(1cap, 1px) } }
    @media (scripting: none) { a { text-wrap: balance; align-self: anchor-center } }
    @container (width > 1lh) { a:has(b)::after { color: color-mix(in srgb, red, #00e); grid-template: subgrid / 1fr } }`;
  expect(refusedBy(styleSupport, text, { language: 'css/css' }, { allowed: ['text-wrap'] })).toEqual([
    ...['@starting-style', ':open', '::details-content', 'anchor-name', 'round()', 'cap'],
    ...['(scripting)', 'align-self: anchor-center'],
  ]);
});

it('builds styles without what the linter trusts the build to rewrite', () => {
  const styles = built('.css').join();
  expect(styles).not.toContain('light-dark(');
  for (const name of ['user-select', 'text-size-adjust']) expect(styles).toContain(`-webkit-${name}:`);
});

it('tells a browser that it is too old by features that came with our oldest versions', () => {
  expect(built('.css').join()).toMatch(/@supports not [^{]*1lh[^{]*subgrid[^{]*:has[^{]*\{#too-old/);
  const features = [mdn.css.types.length.lh, mdn.css.properties['grid-template-rows'].subgrid, mdn.css.selectors.has];
  for (const { mdn: browser, version } of OLDEST) {
    const added = features.map(({ __compat }) => Number([__compat.support[browser]].flat()[0].version_added));
    expect(Math.max(...added), browser).toBe(Number(version));
  }
});

// The linter reads only our own source. A built script has no types, so here only static functions can be told.
it('bundles no library that calls a new function without looking for it first', () => {
  const tooNew = Object.entries(OWNERS).flatMap(([owner, members]) =>
    Object.keys(members).flatMap((name) => (lackedBy(members[name]) ? `${owner}.${name.replace('_static', '')}` : [])),
  );
  const blindCallsIn = (script) => {
    const uses = new Set(script.match(/\b[A-Z]\w+\.\w+\(?/g));
    return tooNew.filter((name) => uses.has(`${name}(`) && !uses.has(name));
  };
  expect(blindCallsIn('Object.groupBy(a); URL.canParse ? URL.canParse(a) : b')).toEqual(['Object.groupBy']);
  expect(built('.js').flatMap(blindCallsIn)).toEqual([]);
});
