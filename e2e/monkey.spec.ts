// Random clicks and keys on every page. The actions are shared among tours, which run side by side.
import { randomUUID } from 'node:crypto';
import { classicGame, sharedAddress } from '../src/play/shared-games.ts';
import { checkNamedRecord } from '../src/records/export-file.ts';
import { writeAddress } from '../src/records/invitation.ts';
import { isSeatName, readSeat } from '../src/records/seat.ts';
import { LEVELS } from '../src/rules/board.ts';
import { scaled, SEED } from '../src/rules/testing/runs.ts';
import { PAGES } from '../src/web/pages/index.ts';
import { playAtRandom } from './monkey.ts';
import { expect, go, test, visit } from './support.ts';

const ACTIONS = scaled(10_000);

const finished = classicGame({ board: LEVELS.beginner, limit: 12, secret: '1234', guesses: ['1122', '1234'] });
const rival = { game: finished, seconds: 83, helped: false };
const CHALLENGE = writeAddress({ kind: 'invitation', game: { ...finished, guesses: [] }, rival });
const DUEL = writeAddress({ kind: 'duel', challenge: rival, reply: rival });

/** A stop is an address, or the options of a live match to join. `saves` are the kinds that a tour must leave. */
const TOURS = {
  'the two games': {
    stops: [
      ...['', 'classic', 'classic?board=2x3&guesses=3', 'classic?adversary&strict', 'classic?easy&board=3x3'],
      ...['classic?preset=10x10', 'classic?preset=bulls-and-cows&marks=ab', 'classic?palette=pink,blank,navy'],
      ...['cartridge', ...[2, 3, 13, 18].map((game) => `cartridge?game=${game}`), 'stats'],
    ],
    saves: ['cartridge', 'classic', 'settings'],
  },
  'days, puzzles and the solver': {
    stops: [
      ...['daily', 'daily?date=2026-01-31', 'calendar', 'puzzles', 'puzzles?grade=1', 'puzzles?lesson=3'],
      ...['puzzles?daily', 'explain?board=3x3&clues=112:1,0', 'worksheet?grade=1&count=1', 'solver'],
      ...['solver?easy&clues=3111:WBW-', 'solver?board=7x3&marks=plus-minus', 'solver?crack&board=3x4', 'help'],
    ],
    saves: ['daily', 'puzzles', 'solver'],
  },
  'friends and live play': {
    stops: [
      ...['friend', CHALLENGE, DUEL, sharedAddress(finished), sharedAddress({ ...finished, digits: true }, 2)],
      ...['live', 'live?game=party&watch', { game: 3 }, { game: 18 }, { game: 'party', board: '3x3' }, 'nowhere'],
    ],
    saves: ['open', 'seat'],
  },
  'a phone in Arabic': {
    use: { locale: 'ar', viewport: { width: 360, height: 640 } },
    direction: 'rtl',
    stops: [
      ...['', 'classic?board=3x4&no-repeats', 'classic?easy&pegs=digits', 'cartridge?game=1', 'calendar', CHALLENGE],
      ...['puzzles?grade=2', 'solver?board=3x6', sharedAddress(finished), { game: 'party' }, 'help', 'stats'],
    ],
    saves: ['cartridge', 'classic', 'puzzles', 'seat'],
  },
};

test.use({ viewport: { width: 800, height: 500 }, allowsRefusals: true });

/** Runs in the page. Every deal then follows from the seed, through reloads too, so that a failure can be repeated. */
function seedChance(seed) {
  crypto.getRandomValues = (bytes) =>
    bytes.set(bytes.map(() => (sessionStorage.chance = ((sessionStorage.chance ?? seed + 1) * 48271) % 2147483647)));
}

/** Seats the page in a match. Returns its address, and what makes the host try each kind of move. */
async function joinMatch(page, options) {
  const { id, token } = await (await page.request.post('api/matches', { data: options })).json();
  const address = `live?match=${id}`;
  await go(page, address);
  await page.locator('.seat-offer button.primary').press('Enter');
  await page.locator('.seat-offer').waitFor({ state: 'detached' });
  const moves = [{ type: 'next' }, { type: 'stacks', stacks: [2, 3, 0, 1] }, { type: 'take', stack: 2, take: 1 }];
  moves.push(...['secret', 'guess'].map((type) => ({ type, code: '123' })));
  const headers = { authorization: `Bearer ${token}` };
  const post = (move) => page.request.post(`api/matches/${id}/moves`, { headers, data: { id: randomUUID(), move } });
  return { address, moveAsHost: () => Promise.all(moves.map(post)) };
}

async function playAt(page, stop, seed, count) {
  const { address = stop, moveAsHost } = stop.game ? await joinMatch(page, stop) : {};
  const turns = moveAsHost ? 5 : 1;
  for (let turn = 0; turn < turns; turn++) {
    await moveAsHost?.();
    if (!moveAsHost || !page.url().endsWith(address)) await go(page, address);
    await expect(page.locator('.problem'), address).toHaveCount(address === 'nowhere' ? 1 : 0);
    const batch = { seed: [...seed, turn], count: Math.ceil(count / turns) };
    expect(await page.evaluate(playAtRandom, batch), address).toEqual([]);
  }
}

/** Whatever is stored can be read, and each save opens. Returns the kinds of record. */
async function checkStorage(page) {
  await visit(page, 'stats');
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const records = stored
    .filter(([key]) => key.startsWith('codebreaker:'))
    .map(([key, text]) => [key.replace('codebreaker:', ''), text])
    .filter(([name]) => !/^(daily-results(-\d+)?|player)$/.test(name));
  const isSound = ([name, text]) => (isSeatName(name) ? readSeat(text) : checkNamedRecord(name, text)).ok;
  expect(records.filter((record) => record[0].includes('.set-aside-') || !isSound(record))).toEqual([]);
  const saves = records.map(([name]) => name).filter((name) => name !== 'settings' && !isSeatName(name));
  for (const name of [...saves, 'stats']) {
    await go(page, name);
    await expect(page.locator('.problem, [role="alert"]'), name).toHaveCount(0);
  }
  return records.map(([name]) => name.split('?')[0]);
}

for (const [number, [name, { stops, saves, use = {}, direction = 'ltr' }]] of Object.entries(TOURS).entries()) {
  test.describe(name, () => {
    test.use(use);

    test('random clicks and keys raise no error, and leave games that reload', async ({ page }) => {
      await page.addInitScript(seedChance, SEED);
      await visit(page, 'help');
      await expect(page.locator('html')).toHaveCSS('direction', direction);
      const count = ACTIONS / Object.keys(TOURS).length / stops.length;
      for (const [index, stop] of stops.entries()) await playAt(page, stop, [SEED, number, index], count);
      expect(await checkStorage(page)).toEqual(expect.arrayContaining(saves));
    });
  });
}

test('the tours stop at every page of the app', () => {
  const stops = Object.values(TOURS).flatMap(({ stops }) => stops.filter((stop) => !stop.game));
  expect(new Set(stops.map((stop) => stop.split('?')[0]))).toEqual(new Set([...PAGES.keys(), 'nowhere']));
});
