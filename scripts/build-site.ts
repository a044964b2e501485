// Joins the builds of all languages into one site: one page that starts any of them, and a service worker for each.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { BUILD_TARGET } from './browsers.js';

type File = Rolldown.OutputChunk | Rolldown.OutputAsset;

const PUBLIC = 'src/web/public';
const ENTRY_TAG = /<script type="module".*?<\/script>/;
const SOURCES = ['style', 'img', 'font', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`);

const contentOf = (file: File): string | Uint8Array => (file.type === 'chunk' ? file.code : file.source);
const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('base64');
const entryOf = (page: File): string => basename(/src="(.*?)"/.exec(ENTRY_TAG.exec(String(contentOf(page)))![0])![1]!);

async function filesOf(config: InlineConfig): Promise<File[]> {
  const built = await build({ ...config, configFile: false, build: { ...config.build, write: false } });
  return ([built].flat()[0] as Rolldown.RolldownOutput).output;
}

/** One classic script, with all that it imports. */
async function bundle(entry: string, define: Record<string, unknown>): Promise<string> {
  const [script] = await filesOf({
    logLevel: 'warn',
    define,
    build: { target: BUILD_TARGET, lib: { entry, formats: ['iife'], name: '_' } },
  });
  return String(contentOf(script!)).trim();
}

/** The policy is in the page itself, so that it holds on any static host. */
function startingWith(script: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'sha256-${hashOf(script)}'`,
    ...SOURCES,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />\n<script>${script}</script>`;
}

/** For the English build. `translations` has the configuration of each other language. */
export const joinLanguages = (translations: () => Record<string, InlineConfig>): Plugin => ({
  name: 'join-languages',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    async handler(_, english) {
      const builds = new Map<string, File[]>([['en', Object.values(english)]]);
      for (const [language, config] of Object.entries(translations())) builds.set(language, await filesOf(config));
      const pageOf = (files: File[]): File => files.find(({ fileName }) => fileName === 'index.html')!;
      const SCRIPTS = [...builds].map(([language, files]) => [language, entryOf(pageOf(files))]);
      const start = startingWith(await bundle('src/web/start.ts', { SCRIPTS }));
      const page = english['index.html'] as Rolldown.OutputAsset;
      page.source = String(page.source).replace(ENTRY_TAG, () => start);

      // A name has its content's hash, so what has no words in it is written once for all.
      const written = new Set(Object.keys(english));
      const write = (fileName: string, source: string | Uint8Array): void => {
        if (!written.has(fileName)) this.emitFile({ type: 'asset', fileName, source });
        written.add(fileName);
      };
      const worker = await bundle('src/web/service-worker.ts', { 'process.env.NODE_ENV': '"production"' });
      const workerName = `assets/service-worker-${Buffer.from(hashOf(worker), 'base64').toString('hex', 0, 4)}.js`;
      write(workerName, worker);
      const unhashed = [
        ...['index.html', 'manifest.webmanifest'].map((url) => ({ url, revision: hashOf(contentOf(english[url]!)) })),
        ...readdirSync(PUBLIC).map((url) => ({ url, revision: hashOf(readFileSync(join(PUBLIC, url))) })),
      ];
      for (const [language, files] of builds) {
        const assets = files.filter(({ fileName }) => fileName.startsWith('assets/'));
        for (const file of assets) write(file.fileName, contentOf(file));
        const stored = [...unhashed, ...assets.map(({ fileName }) => ({ url: fileName, revision: null }))];
        const source = `self.FILES = ${JSON.stringify(stored)};\nimportScripts('./${workerName}');\n`;
        write(language === 'en' ? 'sw.js' : `sw.${language}.js`, source);
      }
    },
  },
});
