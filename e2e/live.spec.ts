// Each kind of live match between separate browsers, one of them a phone that goes offline in mid-game.
import { devices } from '@playwright/test';
import { serveFolder } from '../src/server/serve.ts';
import { button, expect, guess, pause, reload, status, test as base, visit } from './support.ts';

const test = base.extend({
  phone: async ({ another }, use) => use(await another(devices['Pixel 7'])),
});

async function accept(guest, host, name) {
  await guest.goto(await host.getByLabel('Link', { exact: true }).inputValue());
  await guest.getByLabel('Your name').fill(name);
  await button(guest, 'Join the match').click();
}

async function tapKeys(phone, keys) {
  for (const key of keys) await phone.locator('.keys .pad-key', { hasText: key }).tap();
}

const yourTurn = (page) => expect(page).toHaveTitle(/^Your turn/);

/** Makes a move with no connection, and waits for it to be kept. */
async function whileOffline(phone, move) {
  await phone.context().setOffline(true);
  await expect(phone).toHaveTitle(/^Reconnecting/);
  await move();
  await expect(status(phone)).toContainText('Your move is kept');
  await phone.context().setOffline(false);
}

test('a duel is one tap from the Cartridge, and lasts through a reload and a lost connection', async ({
  page,
  phone,
}) => {
  await visit(page, 'cartridge?game=9');
  await page.getByRole('link', { name: /^Play together/ }).click();
  await expect(page.getByText(/opens only on this computer.*--host 0\.0\.0\.0/)).toBeVisible();
  await accept(phone, page, '<b>Bo</b>');
  await yourTurn(phone);
  await expect(page).toHaveTitle(/^Waiting for <b>Bo<\/b>/);
  await tapKeys(phone, '34');
  await reload(phone);
  await yourTurn(phone);
  await whileOffline(phone, () => tapKeys(phone, '56#'));

  await yourTurn(page);
  await guess(page, '3465');
  await expect(status(phone)).toContainText('Left player guessed 3 4 6 5: 2 black, 2 white.');
  await expect(status(page)).toContainText('2 black, 2 white.');
  await visit(page, '');
  await page.getByRole('link', { name: /^Continue Live game 9/ }).click();
  await yourTurn(page);
  await guess(page, '3456');
  await expect(phone.getByRole('heading', { name: 'Left player cracked it in 2 guesses!' })).toBeVisible();
  await expect(phone.locator('.tv-row.won')).toBeVisible();
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText('Exact figures').waitFor();
  await page.getByRole('link', { name: /^Back to/ }).click();
  await button(phone, 'Next game').tap();
  await expect(page.locator('.picture > .tv-banner')).toHaveText('Set a secret for <b>Bo</b>');
  await visit(page, 'stats');
  await expect(page.locator('.past-games li')).toHaveText([/^Won in 2 guesses/]);
});

test('a race is joined by its code, resigned, and played again from 0', async ({ page, phone }) => {
  await visit(page, '');
  await page.getByRole('link', { name: 'Play together' }).click();
  await page.getByLabel('Your name').fill('An');
  await button(page, /^Game 11/).click();
  const code = await page.locator('.match-code').textContent();
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
  await expect(page.locator('.rename [aria-live]')).toHaveText('Your name is saved.');
  await visit(phone, 'live');
  await phone.getByLabel('Code or link').fill(code.toLowerCase());
  await button(phone, 'Open').click();
  await pause(phone);
  await button(phone, 'Join the match').click();
  await yourTurn(phone);
  await whileOffline(phone, () => tapKeys(phone, '1234#'));
  await yourTurn(page);
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await expect(phone.locator('.live-result')).toContainText('You win!Ann resigned. Ann 0, Right player 1.');
  await button(page, 'Rematch from 0').press('Enter');
  await button(phone, 'Accept rematch').press('Enter');
  await yourTurn(phone);
  await expect(phone.locator('.seats b')).toHaveText(['0', '0']);
});

test('Nim is built and played by taps', async ({ page, phone }) => {
  await visit(page, 'live?game=20');
  await accept(phone, page, 'Bo');
  await yourTurn(page);
  await page.keyboard.type('*3**1\n');
  await yourTurn(phone);
  await whileOffline(phone, async () => {
    await phone.locator('.stack').first().locator('.object').first().tap();
    await tapKeys(phone, '#');
  });
  await yourTurn(page);
  await page.keyboard.type('**1\n');
  await expect(status(page)).toContainText('You took 1 from stack 2. Bo wins!');
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a party is ranked, and its projector shows no guess until the round is over', async ({
  page,
  phone,
  another,
}) => {
  await visit(page, 'live?game=party&board=2x2');
  await accept(phone, page, 'Bo');
  const projector = await another();
  await projector.goto(await page.getByRole('link', { name: 'Projector view' }).getAttribute('href'));
  await button(page, 'Start').click();
  await yourTurn(page);
  // One of the board's four codes is right.
  const codes = ['11', '12', '21', '22'];
  await guess(page, ...codes);
  await expect(status(phone)).toContainText('has cracked it');
  await expect(projector.locator('.rivals li').first()).toContainText('Cracked in');
  await expect(projector.locator('.peg')).toHaveCount(0);

  const secret = codes[(await page.locator('.boards .clue-row').count()) - 1];
  await whileOffline(phone, async () => {
    for (const color of secret) await phone.locator('.swatch', { hasText: color }).tap();
    await button(phone, 'Guess').tap();
  });
  for (const viewer of [page, phone, projector]) {
    await expect(viewer.locator('.standings tbody tr')).toHaveText([/^1.*\d2 \+2$/, /^2.*\d1 \+1$/]);
  }
  await expect(projector.getByRole('group', { name: 'The code' })).toHaveText(secret);
  await button(page, 'Next round').click();
  await yourTurn(phone);
});

test('a static host says that it has no server, and offers the links that need none', async ({ another }) => {
  const server = await serveFolder('dist/web', '127.0.0.1', 0);
  try {
    const page = await another();
    await page.goto(`http://127.0.0.1:${server.address().port}/#/live?game=9`);
    await expect(page.getByRole('alert')).toContainText('has no match server');
    await page.getByRole('link', { name: 'Set a code for a friend' }).click();
    await expect(page.getByLabel('Your secret code')).toBeVisible();
  } finally {
    server.close();
  }
});
