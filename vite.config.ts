import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import MessageFormat from '@messageformat/core';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import { BUILD_TARGET } from './scripts/browsers.js';
import { compileArea, compileLanguage } from './scripts/build-messages.js';
import { joinLanguages } from './scripts/build-site.ts';
import { readCatalog, readLanguages } from './scripts/catalogs.js';

type Catalog = { area: string; messages: Record<string, string> }[];
type Say = (key: string) => string;

/** Vite lists the licences of the scripts that it bundles, but not of a font. */
const fontLicense: Plugin = {
  name: 'font-license',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/outfit/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
  },
};

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** Fills each `{{key}}` of index.html. */
const shellWords = (say: Say): Plugin => ({
  name: 'shell-words',
  transformIndexHtml: (html) => html.replace(/\{\{(\w+)\}\}/g, (_, key) => escapeHtml(say(key))),
});

const manifest = (say: Say): Plugin => ({
  name: 'manifest',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
  ],
  generateBundle() {
    const source = JSON.stringify({
      name: say('appName'),
      short_name: say('appName'),
      description: say('description'),
      lang: 'en',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#0f5c5c',
      background_color: '#f7efe1',
      icons: [192, 512].flatMap((size) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    });
    this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source });
  },
});

/** Puts a language's messages in place of the English ones, so that a page carries only the words that it uses. */
function messagesIn(language: string): Plugin {
  const languages = readLanguages();
  const byArea = (catalog: Catalog): Map<string, object> =>
    new Map(catalog.map(({ area, messages }) => [area, messages]));
  const [english, translated] = [byArea(readCatalog()), byArea(readCatalog(language))];
  return {
    name: 'messages-in-a-language',
    enforce: 'pre',
    load: {
      filter: { id: /\/text\/messages\/[\w-]+\.ts$/ },
      handler(id) {
        const area = basename(id, '.ts');
        if (area === 'language') return compileLanguage(language, languages);
        return compileArea(english.get(area), translated.get(area), languages[language].locale);
      },
    },
  };
}

/**
 * What both games load goes into one file with the entry. Left alone it makes a dozen small ones, which compress
 * worse by some kilobytes.
 */
function nameCoreChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) graph.getModuleInfo(user)?.importers.forEach((importer) => users.add(importer));
  const isUsedBy = (path: string): boolean => [...users].some((user) => user.includes(`/src/web/${path}`));
  return isUsedBy('main.tsx') || (isUsedBy('pages/classic/') && isUsedBy('pages/cartridge/cartridge-page.tsx'))
    ? 'core'
    : null;
}

const CHUNKS = [
  { name: nameCoreChunk, debugName: 'core', priority: 1 },
  // What the Cartridge shares with Home, Statistics and the reviews.
  { name: 'console', test: /(cartridge-save|cartridge-games|coach.nim-tutor)\.ts$|block-digits/ },
  // What Classic shares with them.
  {
    name: 'classic-rules',
    test: /(classic-(save|session|address)|classic.presets|text.classic|seen-by)\.ts$|rich-text/,
  },
  { name: 'classic-page', test: /classic-(page|game)\.tsx$/ },
];

/** The entry holds the name of every script that it preloads, so a game's first load would pay for all other pages. */
const scriptsToPreload = (page: string, scripts: string[], { hostId }: { hostId: string }): string[] =>
  !hostId.includes('/core-') || /\/(classic|cartridge)-page-/.test(page) ? scripts : [];

const APP = {
  root: 'src/web',
  // Relative addresses let the app run from any folder of any static host.
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    target: BUILD_TARGET,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies: scriptsToPreload },
    rolldownOptions: {
      // It would take the builds of the other languages for a slow plugin.
      checks: { pluginTimings: false },
      output: {
        codeSplitting: { groups: CHUNKS },
        // The entry lists every style sheet, so their names are short.
        assetFileNames: ({ names }) =>
          names[0]!.endsWith('.css') ? 'assets/[hash][extname]' : 'assets/[name]-[hash][extname]',
      },
    },
  },
} satisfies UserConfig;

/** The site's build, with the page's shell and the manifest in the words of this catalog, and these other languages. */
export function configFor(catalog: Catalog, translations: readonly string[] = []): UserConfig {
  const areas = catalog.filter(({ area }) => area === 'common' || area === 'app');
  const messages = Object.fromEntries(areas.flatMap((area) => Object.entries(area.messages)));
  const say: Say = (key) => new MessageFormat('en').compile(messages[key])();
  const others = (): Record<string, UserConfig> =>
    Object.fromEntries(translations.map((language) => [language, { ...APP, plugins: [messagesIn(language)] }]));
  return {
    ...APP,
    plugins: [fontLicense, shellWords(say), manifest(say), joinLanguages(others)],
    build: { ...APP.build, license: { fileName: 'licenses.txt' } },
  };
}

// `LANGUAGES=de,fr` builds only those beside English, which is quicker while one is being worked on.
const translations = Object.keys(readLanguages()).slice(1);
const isWanted = (language: string): boolean => process.env.LANGUAGES?.split(',').includes(language) ?? true;

export default configFor(readCatalog(), translations.filter(isWanted));
