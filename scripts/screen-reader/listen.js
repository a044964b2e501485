// Plays Classic, the Cartridge and a puzzle through Orca, and prints what it speaks after each key. Run it by hand,
// after a build and with no other Orca running: `npm run listen`, or `npm run listen -- chromium`.
// It needs Debian's orca, at-spi2-core, dbus, xvfb, xauth, xdotool and openbox, and firefox-esr or chromium.
import { serveFolder } from '../../src/server/serve.ts';
import { startOrca } from './orca.js';

/** Each address, with its keys as xdotool names them. Insert+a switches between browse mode and focus mode. */
const GAMES = {
  // From Home: a short row twice, a hint, and a new game by way of a dialog.
  '': 'Tab Tab Tab Tab Tab Tab Return Insert+a 1 1 Return Return 2 2 Return i i Escape n Tab Return',
  // By buttons alone, with Quick Fill: a win, its ending, the review, and back.
  'classic?secret=6666': `2 Tab shift+Tab Return Tab Tab Tab Tab Tab Return Return Return Return Tab Tab Return
    shift+Tab Return Return Return Return Tab Return Tab Tab Return alt+Left`,
  'classic?secret=1234&guesses=1': 'Insert+a 5 f Return',
  'cartridge?game=1&seed=a': 'Insert+a 1 2 Return 9 3 Return i',
  'cartridge?game=13&seed=a': 'Insert+a space 3 Return space space 9',
  // Pencil marks that fill a hole, a wrong answer, a hint that mends it, and the right answer.
  'puzzles?grade=1&seed=a': 'Insert+a Right x 1 3 4 5 x Left 1 Right 2 Return i i i Return 2 Return',
};

const print = (key, spoken) => console.log(`  ${key.padEnd(10)} ${spoken.join(' | ') || '(silence)'}`);

const server = (await serveFolder('dist/web', '127.0.0.1', 0)).unref();
const orca = await startOrca(process.argv[2] ?? 'firefox');
try {
  for (const [address, keys] of Object.entries(GAMES)) {
    console.log(`#/${address}`);
    print('', await orca.open(`http://127.0.0.1:${server.address().port}/#/${address}`));
    for (const key of keys.split(/\s+/)) print(key, await orca.press(key));
  }
} finally {
  await orca.stop();
}
