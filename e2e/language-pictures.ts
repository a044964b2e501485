// Pictures the app's states in every language at 360x640, a sheet for each screenful, and lists what does not fit.
// States are reached by their English names. So this builds one app with all languages, and switches once it is there.
import { chromium } from '@playwright/test';
import { basename } from 'node:path';
import { build } from 'vite';
import { compileArea, compileLanguage } from '../scripts/build-messages.js';
import { readCatalog, readLanguages } from '../scripts/catalogs.js';
import { findChromium } from '../scripts/find-browser.js';
import { startServer } from '../src/server/live/server.ts';
import { configFor } from '../vite.config.ts';
import { GAME_STATES, OTHER_STATES } from './states.ts';

const FOLDER = 'screenshots/languages';
const languages = readLanguages();
const tags = Object.keys(languages);
const shown = process.env.LANGUAGES?.split(',') ?? tags;
const catalogs = Object.fromEntries(
  tags.map((tag) => [tag, new Map(readCatalog(tag).map(({ area, messages }) => [area, messages]))]),
);

function moduleOf(area, tag) {
  if (area === 'language') return compileLanguage(tag, languages);
  return compileArea(catalogs.en.get(area), catalogs[tag].get(area), languages[tag].locale);
}

/** A module whose exports follow `globalThis.language`. */
function switchable(area) {
  const names = [...moduleOf(area, 'en').matchAll(/^export const (\w+)/gm)].map(([, name]) => name);
  const source = [
    ...tags.map((tag, index) => `import * as in${index} from './${area}.ts?language=${tag}';`),
    `const all = { ${tags.map((tag, index) => `'${tag}': in${index}`)} };`,
    // A function may be kept in a table, so it looks the language up at each call.
    ...(area === 'language'
      ? [
          `export let { ${names} } = all.en;`,
          `addEventListener('language', () => ({ ${names} } = all[globalThis.language]));`,
        ]
      : names.map((name) => `export const ${name} = (values) => all[globalThis.language ?? 'en'].${name}(values);`)),
  ];
  return source.join('\n');
}

/** What the app keeps in words has to be made again at a switch. Each row is a line, and what to put before it. */
const KEPT_WORDS = {
  'use-controller.ts': ['let told =', "addEventListener('language', () => setMessage(tell(view())));"],
  'dates.ts': ['export function formatDate', "addEventListener('language', () => formats.clear());"],
};

const allLanguages = {
  name: 'all-languages',
  enforce: 'pre',
  load(id) {
    const [file, tag] = id.split('?language=');
    if (!file.includes('/text/messages/')) return null;
    return tag ? moduleOf(basename(file, '.ts'), tag) : switchable(basename(file, '.ts'));
  },
  transform(source, id) {
    const [line, before] = KEPT_WORDS[basename(id)] ?? [];
    if (line && !source.includes(line)) throw new Error(`${id} no longer has "${line}"`);
    return line && source.replace(line, `${before} ${line}`);
  },
};

/** Runs in the page. A form's complaint stays in English. */
async function switchTo([lang, dir]) {
  globalThis.language = lang;
  Object.assign(document.documentElement, { lang, dir });
  dispatchEvent(new Event('language'));
  // As after a save in another tab, everything is drawn again.
  const key = 'codebreaker:settings';
  localStorage[key] = JSON.stringify({ version: 1, ...JSON.parse(localStorage[key] ?? '{}'), language: lang });
  dispatchEvent(new StorageEvent('storage', { key }));
  await new Promise(requestAnimationFrame);
}

/** Runs in the page. */
function findMisfits() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const boxes = [...document.querySelectorAll('body *')]
    .filter((box) => box.clientWidth > 1 && !box.closest('.visually-hidden') && /\p{L}/u.test(box.textContent))
    .filter((box) => {
      const isCutBelow = getComputedStyle(box).overflowY === 'hidden' && box.scrollHeight > box.clientHeight + 4;
      return isCutBelow || box.scrollWidth > box.clientWidth + 1;
    });
  return [
    ...(scrollWidth > innerWidth ? ['the page scrolls sideways'] : []),
    ...(scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ...boxes
      .filter((box) => !boxes.some((other) => other !== box && box.contains(other)))
      .map((box) => `${box.localName}.${box.className}: ${box.textContent.slice(0, 50)}`),
  ];
}

/** Runs in the page. Lists words that are broken across lines, and Arabic sentences that run from the left. */
function findBadText() {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const box = text.parentElement;
    if (!box.checkVisibility() || box.closest('.visually-hidden')) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) faults.push(`"${word}" is broken`);
    }
    const { direction, unicodeBidi } = getComputedStyle(box);
    const isSentence = /\p{sc=Arabic}/u.test(text.data) && /[.!:]/.test(text.data);
    if (isSentence && direction === 'ltr' && unicodeBidi !== 'plaintext') faults.push(`from the left: ${text.data}`);
  }
  return faults;
}

/** Runs in the page. Scrolls the dialog or the page to its nth screen, and says whether it has that many. */
function showScreen(screen) {
  const box = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const step = box.clientHeight - 80;
  box.scrollTop = screen * step;
  return screen === 0 || box.scrollHeight - box.clientHeight > (screen - 1) * step + 40;
}

const config = configFor(readCatalog());
const outDir = `${process.cwd()}/${FOLDER}/app`;
await build({
  ...config,
  configFile: false,
  logLevel: 'error',
  plugins: [allLanguages, ...config.plugins],
  build: { ...config.build, outDir },
});
const place = { file: `${FOLDER}/app/matches.db` };
const server = await startServer({
  folder: outDir,
  host: '127.0.0.1',
  port: 0,
  place,
  limitsRates: false,
  writeLog: () => {},
});
const browser = await chromium.launch({ executablePath: findChromium() });
const baseURL = `http://127.0.0.1:${server.port}/`;
const sheet = await browser.newPage({ viewport: { width: 364 * Math.min(shown.length, 5), height: 640 } });

for (const [name, reach] of Object.entries({ ...GAME_STATES, ...OTHER_STATES })) {
  if (!new RegExp(process.argv[2] ?? '', 'i').test(name)) continue;
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block', reducedMotion: 'reduce' });
  try {
    await reach(page);
  } catch (error) {
    console.log(`${name} was not reached: ${error.message}`);
    process.exitCode = 1;
  }
  await page.setViewportSize({ width: 360, height: 640 });
  // Some boxes are meant to scroll.
  const boxOf = (misfit) => misfit.split(':')[0];
  const inEnglish = (await page.evaluate(findMisfits)).map(boxOf);
  const screens = [];
  for (const tag of shown) {
    await page.evaluate(switchTo, [tag, languages[tag].direction]);
    const misfits = (await page.evaluate(findMisfits)).filter((misfit) => !inEnglish.includes(boxOf(misfit)));
    for (const fault of [...misfits, ...(await page.evaluate(findBadText))]) console.log(`${name}, ${tag}: ${fault}`);
    for (let screen = 0; await page.evaluate(showScreen, screen); screen++) {
      const picture = await page.screenshot({ type: 'jpeg' });
      (screens[screen] ??= []).push(`<img src="data:image/jpeg;base64,${picture.toString('base64')}">`);
    }
  }
  await page.close();
  for (const [screen, pictures] of screens.entries()) {
    await sheet.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap;gap:4px">${pictures.join('')}`);
    await sheet.screenshot({ path: `${FOLDER}/${name}${screen > 0 ? ` ${screen + 1}` : ''}.png`, fullPage: true });
  }
}
await browser.close();
await server.stop();
