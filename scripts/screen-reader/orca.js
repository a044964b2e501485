// Runs Orca beside a browser, presses real keys, and reads what Orca speaks from its log.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import which from 'which';
import { findFirefox } from '../find-browser.js';

/** Orca has no way to say that it is done. Nim's computer moves within this time too. */
const QUIET_MS = 1200;
/** How long a key may take to get its first word before it counts as silent. */
const SILENT_MS = 4000;
const PATIENCE_MS = 60_000;

/** No voice and no echo of keys, and a log that is written as it goes. Every other setting is Orca's default. */
const CUSTOMIZATIONS = `
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.speechServerFactory = ''
settings.speechFactoryModules = []
settings.enableKeyEcho = False
`;

/** A stray key in an address bar must not start a search of the web. */
const BROWSERS = {
  firefox: () => ({
    browser: 'firefox',
    executablePath: findFirefox(),
    args: ['--kiosk'],
    extraPrefsFirefox: { 'keyword.enabled': false, 'browser.search.suggest.enabled': false },
  }),
  // The tests' headless shell has no window to read.
  chromium: () => ({
    executablePath: which.sync('chromium'),
    args: [
      '--force-renderer-accessibility',
      '--no-sandbox',
      '--kiosk',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  }),
};

/** Orca drops what it has not yet said when the focus moves, so speech that came just before that is marked. */
function readSpeech(log) {
  const spoken = [];
  for (const line of log.split(/\n(?! {18})/)) {
    const words = /SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{.*)?$/s.exec(line)?.[1].replace(/\s+/g, ' ').trim();
    if (words) spoken.push(words);
    else if (line.includes('Interrupting presentation') && spoken.length > 0 && spoken.at(-1) !== '[cut off]') {
      spoken.push('[cut off]');
    }
  }
  return spoken;
}

/** Needs a display and a session bus of its own. */
export async function startOrca(browserName) {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-orca-'));
  const logPath = join(folder, 'log');
  writeFileSync(join(folder, 'orca-customizations.py'), CUSTOMIZATIONS);
  const log = openSync(logPath, 'w+');
  const env = { ...process.env, GNOME_ACCESSIBILITY: '1', ACCESSIBILITY_ENABLED: '1', GSETTINGS_BACKEND: 'memory' };
  const children = [
    // Without a window manager no window is active, and Orca reads none.
    spawn('openbox', { stdio: 'ignore' }),
    spawn('orca', ['--user-prefs', folder, '--debug-file', logPath], { env, stdio: ['ignore', 'inherit', 'ignore'] }),
  ];
  let browser;

  /** What was spoken since the last call, once Orca has been quiet for a while. */
  async function listen() {
    let text = '';
    for (let until = Date.now() + SILENT_MS; Date.now() < until;) {
      await sleep(100);
      const more = readFileSync(log, 'utf8');
      if (more.includes('SPEECH OUTPUT')) until = Date.now() + QUIET_MS;
      text += more;
    }
    return readSpeech(text);
  }

  async function stop() {
    await browser?.close();
    const running = children.filter((child) => child.kill('SIGKILL'));
    await Promise.all(running.map((child) => once(child, 'exit')));
    rmSync(folder, { recursive: true });
  }

  try {
    await Promise.all(children.map((child) => once(child, 'spawn')));
    const start = Date.now();
    while ((await listen()).length === 0) {
      if (Date.now() - start > PATIENCE_MS) throw new Error('Orca did not start. Is another Orca running?');
    }
    const options = { headless: false, defaultViewport: null, env, timeout: PATIENCE_MS };
    browser = await puppeteer.launch({ ...options, ...BROWSERS[browserName]() });
  } catch (error) {
    await stop();
    throw error;
  }

  const [page] = await browser.pages();
  const hasFocus = () => page.evaluate('document.hasFocus()');

  /** Loads an address afresh. */
  async function open(url) {
    await page.goto('about:blank');
    await page.goto(url);
    await page.bringToFront();
    await page.waitForSelector('main');
    // Firefox starts in its address bar, even a hidden one.
    if (!(await hasFocus())) execFileSync('xdotool', ['key', 'F6']);
    return listen();
  }

  /** `key` is named as for xdotool, such as `shift+Tab`. */
  async function press(key) {
    if (!(await hasFocus())) throw new Error(`The page lost the focus before ${key}.`);
    execFileSync('xdotool', ['key', '--delay', '60', key]);
    return listen();
  }

  return { page, logPath, open, listen, press, stop };
}
