import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildMessages, compileArea, compileLanguage, readCatalog } from './build-messages.js';
import { readLanguages } from './catalogs.js';

/** Builds a catalog of these areas in a folder of its own, which it returns. */
function build(areas) {
  const root = mkdtempSync(join(tmpdir(), 'messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [catalog, output] = [join(root, 'en'), join(root, 'out')];
  for (const folder of [catalog, output]) mkdirSync(folder);
  writeFileSync(join(output, 'removed.ts'), '');
  for (const [area, messages] of Object.entries(areas)) {
    writeFileSync(join(catalog, `${area}.json`), typeof messages === 'string' ? messages : JSON.stringify(messages));
  }
  copyFileSync('locales/en/language.json', join(catalog, 'language.json'));
  buildMessages(root, output);
  return output;
}

test.each([
  ['Hello.', '() => string'],
  ['Hello, {name}.', '(values: { name: string | number }) => string'],
  ['{n} of {n, plural, one {# peg} other {# pegs}}', '(values: { n: number }) => string'],
  ['{won, select, true {Won} other {Lost}}', '(values: { won: boolean }) => string'],
  ['{seat, select, left {{n, plural, other {#}}} other {}}', '(values: { seat: string; n: number }) => string'],
])('the type of "%s"', (message, type) => {
  expect(compileArea({ said: message })).toContain(`export const said: ${type} = `);
});

test.each([
  [{ fine: 'Fine.', broken: '{n, plural, one {# peg}' }, /game\.json, "broken": .*line 1 col 24/],
  [{ broken: '{n, plural, one {# peg}}' }, /game\.json, "broken": .*'other'/],
  [{ broken: '{n, plural, few {# pegs} other {# pegs}}' }, /game\.json, "broken": .*few/],
  [{ 'kebab-case': 'Fine.' }, /game\.json, "kebab-case": a key is a name in camelCase/],
  [{ plural: 'Fine.' }, /game\.json, "plural": .*choose another key/],
  [{ nested: { key: 'Fine.' } }, /game\.json, "nested": a message is one string/],
  ['{ "cut": ', /game\.json, .*JSON/],
])('%j is refused by file and key', (messages, reason) => {
  expect(() => build({ game: messages })).toThrow(reason);
});

test('each area becomes a module, and the module of a removed area goes', () => {
  const output = build({ game: { title: 'Game' } });
  expect(readdirSync(output)).toEqual(['game.ts', 'language.ts']);
  expect(readFileSync(join(output, 'game.ts'), 'utf8')).toContain('export const title');
});

test.each([
  ['{a}{b}', '12'],
  ['{a}{b} pegs', '12 pegs'],
  ['{a}', '1'],
  ['"Say": d.a {a}', '"Say": d.a 1'],
  ['{a, select, other {{a}{b}}}', '12'],
  ['{a, select, other {{a}}}{b, select, other {{b}}}', '12'],
  ['{many, plural, one {# code} other {# codes}}', '1,296 codes'],
])('"%s" gives text, and numbers side by side are not added', async (message, text) => {
  const { said } = await import(join(build({ game: { said: message } }), 'game.ts'));
  expect(said({ a: 1, b: 2, many: 1296 })).toBe(text);
});

/** The messages of one area in a language, in a browser that prefers these languages. */
function translate(english, translated, language, languages = []) {
  vi.stubGlobal('navigator', { languages });
  onTestFinished(() => vi.unstubAllGlobals());
  const [folder, all] = [build({}), readLanguages()];
  writeFileSync(join(folder, 'language.ts'), compileLanguage(language, all));
  writeFileSync(join(folder, 'game.ts'), compileArea(english, translated, all[language].locale));
  return import(join(folder, 'game.ts'));
}

test.each([
  ['es', ['en-US', 'es-MX'], '4.3'],
  ['es', ['es-419'], '4.3'],
  ['es', ['es-ES', 'es-MX'], '4,3'],
  ['es', ['en-US', 'es-MX@posix'], '4,3'],
  ['ar', ['ar-EG'], '4.3'],
])('in %s, a browser that prefers %j gets %s', async (language, languages, text) => {
  const messages = { said: '{n, number}' };
  const { said } = await translate(messages, messages, language, languages);
  expect(said({ n: 4.3 })).toBe(text);
});

test('a translation has its own plurals and numbers, and English stands in for what it lacks', async () => {
  const pegs = '{n, plural, one {# peg} other {# pegs}}';
  const russian = { said: '{n, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}}' };
  const { said, lacking } = await translate({ lacking: pegs, said: pegs }, russian, 'ru');
  expect([said({ n: 21 }), said({ n: 12345 }), lacking({ n: 21 })]).toEqual([
    '21 фишка',
    '12\u00a0345 фишек',
    '21 pegs',
  ]);
});

test("the games' refusals are whole sentences", () => {
  const refusals = readCatalog()
    .filter(({ area }) => ['common', 'input', 'classic', 'cartridge', 'sharing'].includes(area))
    .flatMap(({ messages }) => Object.entries(messages).filter(([key]) => key.startsWith('refuse')));
  expect(refusals.length).toBeGreaterThan(40);
  for (const [key, message] of refusals) expect(message, key).toMatch(/^.{10,}\.\}*$/);
});
