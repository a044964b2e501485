// Builds the app in the pseudo-locale and serves it, with a match server of its own, while the tests run.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@messageformat/parser';
import { build } from 'vite';
import { compileArea, readCatalog } from '../scripts/build-messages.js';
import { startServer } from '../src/server/live/server.ts';
import { configFor } from '../vite.config.ts';
import { MARK } from './pseudo-locale.ts';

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

async function buildMarked(outDir) {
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

/** Playwright calls this once, before its workers start, and what it returns after the last test. */
export default async function serveMarked({ projects: [{ outputDir }] }) {
  const folder = join(outputDir, 'marked/web');
  await buildMarked(folder);
  // From here the browser compiles it once for all pages.
  cpSync(new URL(import.meta.resolve('axe-core/axe.min.js')), join(folder, 'assets/axe.js'));
  const place = { file: join(outputDir, 'marked/matches.db') };
  const server = await startServer({ folder, host: '127.0.0.1', port: 0, place, limitsRates: false, writeLog() {} });
  process.env.MARKED_URL = `http://127.0.0.1:${server.port}/`;
  return () => Promise.all([server.stop(), server.http.closeAllConnections()]);
}
