import { readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { readCatalog } from './scripts/build-messages.js';

type Catalog = { area: string; messages: Record<string, string> }[];
type Say = (key: string) => string;

const SOURCES = ['script', 'style', 'img', 'font', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`);
const POLICY = ["default-src 'none'", ...SOURCES, "base-uri 'none'", "form-action 'none'"].join('; ');

/** In the page itself, so that it holds on any static host. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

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

const offline = (say: Say): Plugin[] =>
  VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    manifest: {
      name: say('appName'),
      short_name: say('appName'),
      description: say('description'),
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
    },
    // Pages are told apart after the #, so no other address needs the app as a fallback.
    workbox: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], clientsClaim: true, navigateFallback: null },
  });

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

/** The app's build, with the page's shell and the manifest in the words of this catalog. */
export function configFor(catalog: Catalog): UserConfig {
  const areas = catalog.filter(({ area }) => area === 'common' || area === 'app');
  const messages = Object.fromEntries(areas.flatMap((area) => Object.entries(area.messages)));
  const say: Say = (key) => new MessageFormat('en').compile(messages[key])();
  return {
    root: 'src/web',
    // Relative addresses let the app run from any folder of any static host.
    base: './',
    logLevel: 'warn',
    plugins: [contentSecurityPolicy, fontLicense, shellWords(say), offline(say)],
    worker: { format: 'es' },
    build: {
      outDir: '../../dist/web',
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false, resolveDependencies: scriptsToPreload },
      rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
      license: { fileName: 'licenses.txt' },
    },
  };
}

export default configFor(readCatalog());
