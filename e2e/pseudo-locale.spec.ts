// Builds the app with every letter of the catalog accented. A plain word on a page then came from somewhere else.
import { parse } from '@messageformat/parser';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { compileArea, readCatalog } from '../scripts/build-messages.js';
import { configFor } from '../vite.config.ts';
import { NAMES } from './live-states.ts';
import { GAME_STATES, OTHER_STATES } from './states.ts';
import { expect, spelling, test } from './support.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SMALL_ACCENTED = 'áḃćďéḟǵĥíĵķĺḿńóṕɋŕśťúṽẃẋýź';
const ACCENTS = Object.fromEntries(
  [...PLAIN].map((letter, index) => [letter, (SMALL_ACCENTED + SMALL_ACCENTED.toUpperCase())[index]]),
);

/** What a state shows of its own address, or of the words that an address may hold. Those are in no language. */
const ADDRESS_WORDS = {
  // A command is the same in every language too.
  'live, an invitation': ['npm', 'start', 'host'],
  'unknown address': ['nowhere'],
  'bad option': ['expert', 'beginner', 'intermediate', 'advanced'],
};

/** The stretches of a message that are words, as opposed to its arguments and their syntax. */
function literalsIn(tokens) {
  return tokens.flatMap((token) =>
    token.type === 'content' ? token.ctx : (token.cases ?? []).flatMap((option) => literalsIn(option.tokens)),
  );
}

function accentMessage(message) {
  let accented = message;
  for (const { offset, text } of literalsIn(parse(message))) {
    const words = text.replace(/<\/?(?:a|b|small)>|[a-z]/gi, (letterOrTag) => ACCENTS[letterOrTag] ?? letterOrTag);
    accented = accented.slice(0, offset) + words + accented.slice(offset + text.length);
  }
  return accented;
}

async function buildAccented(outDir) {
  const catalog = readCatalog().map(({ area, messages }) => ({
    area,
    messages: Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, accentMessage(message)])),
  }));
  const accentedMessages = {
    name: 'accented-messages',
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
    plugins: [accentedMessages, ...config.plugins],
    worker: { ...config.worker, plugins: () => [accentedMessages] },
    build: { ...config.build, outDir, minify: false },
  });
}

/** Runs in the page. The words of lists and dates come from the browser, which translates them itself. */
function accentIntl(accents) {
  const accent = (text) => text.replace(/[a-z]/gi, (letter) => accents[letter]);
  Intl.ListFormat.prototype.format = function (items) {
    return this.formatToParts(items)
      .map(({ type, value }) => (type === 'literal' ? accent(value) : value))
      .join('');
  };
  Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', {
    get() {
      return (date) =>
        accent(
          this.formatToParts(date)
            .map(({ value }) => value)
            .join(''),
        );
    },
  });
}

/** Runs in the page. Everything that is shown or spoken, or would be on a screen of another size. */
function readTexts() {
  const ATTRIBUTES = /^(title|alt|label|placeholder|aria-(label|description|roledescription|valuetext))$/;
  return [...document.querySelectorAll('title, body *')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...[...element.attributes].filter(({ name }) => ATTRIBUTES.test(name)).map(({ value }) => value),
    ...['::before', '::after'].flatMap((part) => getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []),
    ...(element.matches('textarea') ? [element.value] : []),
  ]);
}

const LINK_OR_CODE = /http\S+|\b[\dA-Z]{3,4}(-[\dA-Z]+)+|\b(sent|day|time|beat|vs)=\S+/g;

/** A single letter is a symbol, such as a key or the x of 4x6. So are links and short codes. */
function withPlainWords(texts, allowed = []) {
  const wordsOf = (text) => text.replace(LINK_OR_CODE, '').match(/[a-z]{2,}/gi) ?? [];
  return [...new Set(texts)].filter((text) => wordsOf(text).some((word) => !allowed.includes(word)));
}

test('every word on every page comes from the catalog', async ({ browser, baseURL }) => {
  test.slow();
  const outDir = mkdtempSync(join(tmpdir(), 'code-breaker-accented-'));
  let server;
  // Either spelling reaches a state, so that a plain word is reported instead of being waited for.
  spelling.patternOf = (words) => words.replace(/[a-z]/gi, (letter) => `[${letter}${ACCENTS[letter]}]`);
  try {
    await buildAccented(outDir);
    const { name, short_name, description } = JSON.parse(readFileSync(join(outDir, 'manifest.webmanifest'), 'utf8'));
    const shell = readFileSync(join(outDir, 'index.html'), 'utf8').match(/(?<=<title>|"description" content=")[^<"]+/g);
    expect.soft(withPlainWords([name, short_name, description, ...shell]), 'the shell').toEqual([]);

    server = await preview({
      configFile: false,
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0, proxy: { '/api': baseURL } },
    });
    const context = await browser.newContext({ baseURL: server.resolvedUrls.local[0], reducedMotion: 'reduce' });
    await context.addInitScript(accentIntl, ACCENTS);
    const page = await context.newPage();
    const storage = await context.newCDPSession(page);
    const origin = new URL(server.resolvedUrls.local[0]).origin;
    const found = {};
    for (const [state, reach] of Object.entries({ ...GAME_STATES, ...OTHER_STATES })) {
      await page.goto('about:blank');
      await storage.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage,indexeddb' });
      await test.step(state, () => reach(page));
      const texts = await page.evaluate(readTexts);
      expect(texts.join(), state).toContain(accentMessage('Code Breaker'));
      // Each text is reported once, under the first state that has it.
      for (const text of withPlainWords(texts, [...NAMES, ...(ADDRESS_WORDS[state] ?? [])])) found[text] ??= state;
    }
    await context.close();
    expect(found).toEqual({});
  } finally {
    spelling.patternOf = null;
    await server?.close();
    rmSync(outDir, { recursive: true });
  }
});
