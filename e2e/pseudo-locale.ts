// The app, built with a mark after every word of the catalog. A word without one then came from somewhere else.
// The mark has no width and allows no break, so this build also serves to check layout and accessibility.
import { parse } from '@messageformat/parser';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spelling, test as base } from './support.ts';

/** U+2060 WORD JOINER. */
export const MARK = '\u2060';

/** The stretches of a message that are words, as opposed to its arguments and their syntax. */
function literalsIn(tokens) {
  return tokens.flatMap((token) =>
    token.type === 'content' ? token.ctx : (token.cases ?? []).flatMap((option) => literalsIn(option.tokens)),
  );
}

function markMessage(message) {
  let marked = message;
  // From the end, so that the offsets hold.
  for (const { offset, text } of literalsIn(parse(message)).reverse()) {
    const words = text.replace(/(<\/?(?:a|b|small)>)|[a-z]+/gi, (word, tag) => tag ?? word + MARK);
    marked = marked.slice(0, offset) + words + marked.slice(offset + text.length);
  }
  return marked;
}

/** The build's tools are slow to load, and merely listing the tests does not need them. */
async function buildMarked(outDir) {
  const { build } = await import('vite');
  const { compileArea, readCatalog } = await import('../scripts/build-messages.js');
  const { configFor } = await import('../vite.config.ts');
  const catalog = readCatalog().map(({ area, messages }) => ({
    area,
    messages: Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, markMessage(message)])),
  }));
  const markedMessages = {
    name: 'marked-messages',
    enforce: 'pre',
    load(id) {
      const found = catalog.find(({ area }) => id.endsWith(`/text/messages/${area}.ts`));
      return found && compileArea(found.messages);
    },
  };
  const config = configFor(catalog);
  await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    plugins: [markedMessages, ...config.plugins],
    worker: { ...config.worker, plugins: () => [markedMessages] },
    build: { ...config.build, outDir },
  });
}

/** Runs in the page. The words of lists and dates come from the browser, which translates them itself. */
function markIntl(mark) {
  const marked = (text) => text.replace(/[a-z]+/gi, (word) => word + mark);
  Intl.ListFormat.prototype.format = function (items) {
    return this.formatToParts(items)
      .map(({ type, value }) => (type === 'literal' ? marked(value) : value))
      .join('');
  };
  const { get } = Object.getOwnPropertyDescriptor(Intl.DateTimeFormat.prototype, 'format');
  Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', {
    get() {
      return (date) => marked(get.call(this)(date));
    },
  });
}

/** A test whose page is the marked app, on a match server of its own. */
export const test = base.extend({
  markedServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const scratch = mkdtempSync(join(tmpdir(), 'code-breaker-marked-'));
      const folder = join(scratch, 'web');
      await buildMarked(folder);
      const { startServer } = await import('../src/server/live/server.ts');
      const place = { file: join(scratch, 'matches.db') };
      const server = await startServer({
        folder,
        host: '127.0.0.1',
        port: 0,
        place,
        limitsRates: false,
        writeLog() {},
      });
      // Either spelling reaches a state, so that a plain word is reported instead of being waited for.
      spelling.patternOf = (words) => words.replace(/[a-z]/gi, `$&${MARK}?`);
      await use(server);
      await Promise.all([server.stop(), server.http.closeAllConnections()]);
      rmSync(scratch, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  baseURL: ({ markedServer }, use) => use(`http://127.0.0.1:${markedServer.port}/`),
  page: async ({ page }, use) => {
    await page.addInitScript(markIntl, MARK);
    await use(page);
  },
});

/** Runs in the page. Everything that is shown or spoken, or would be on a screen of another size. */
export function readTexts() {
  const ATTRIBUTES = /^(title|alt|label|placeholder|aria-(label|description|roledescription|valuetext))$/;
  // A language's name is in that language.
  return [...document.querySelectorAll('title, body *:not(option[lang])')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...[...element.attributes].filter(({ name }) => ATTRIBUTES.test(name)).map(({ value }) => value),
    ...['::before', '::after'].flatMap((part) => getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []),
    ...(element.matches('textarea') ? [element.value] : []),
  ]);
}

const LINK_OR_CODE = /http\S+|\b[\dA-Z]{3,4}(-[\dA-Z]+)+|\b(sent|day|time|beat|vs)=\S+/g;

/** A single letter is a symbol, such as a key or the x of 4x6. So are links and short codes. */
export function withPlainWords(texts, allowed = []) {
  const wordsOf = (text) => text.replace(LINK_OR_CODE, '').match(/[a-z]{2,}(?![a-z\u2060])/gi) ?? [];
  return [...new Set(texts)].filter((text) => wordsOf(text).some((word) => !allowed.includes(word)));
}
