// A smoke test in `firefox` or `webkit`. Given a folder too, it leaves a screenshot of each step there.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../src/server/live/server.ts';
import { PATIENCE_MS, playerOn } from './check-browser/player.js';
import { moveGames, playAlone, playLive } from './check-browser/steps.js';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1440, height: 900 };

/** Copies the built app, with `watch.js` ahead of its own scripts. */
function copyWatched(folder) {
  cpSync('dist/web', folder, { recursive: true });
  cpSync('scripts/check-browser/watch.js', join(folder, 'watch.js'));
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', '<script src="watch.js"></script>$&'));
  return folder;
}

/** A browser that hangs answers nothing, so no step would ever fail. */
async function giveUpAfter(ms) {
  await sleep(ms, null, { ref: false });
  throw new Error(`The browser has not finished after ${ms / 1000} s.`);
}

const [engine, screenshots] = process.argv.slice(2);
const { launch } = await import(`./check-browser/${engine}.js`);
if (screenshots) mkdirSync(screenshots, { recursive: true });

const scratch = mkdtempSync(join(tmpdir(), 'code-breaker-check-'));
const server = await startServer({
  folder: copyWatched(join(scratch, 'web')),
  host: '127.0.0.1',
  port: 0,
  place: { file: join(scratch, 'matches.db') },
  limitsRates: false,
  writeLog() {},
});
const browser = await launch(scratch);

async function play() {
  const url = `http://127.0.0.1:${server.port}/`;
  const players = await Promise.all(
    [PHONE, DESKTOP].map(async (size) => playerOn(await browser.open(size), { url, size, screenshots })),
  );
  await Promise.all(players.map(playAlone));
  await moveGames(...players);
  await playLive(...players);
  for (const player of players) await player.metNoFault();
  console.log(`${await browser.version()}: both games, the coach, a puzzle, saves and a live match work.`);
}

try {
  await Promise.race([play(), giveUpAfter(3 * PATIENCE_MS)]);
} finally {
  await browser.close();
  await server.stop();
  rmSync(scratch, { recursive: true, force: true });
}
