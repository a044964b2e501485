// The states of live play. The page is one player, and the others move through the server's routes.
import { button, expect, visit, words } from './support.ts';

/** Players' names, which are in no language. */
export const NAMES = ['Ada', 'Bartholomew', 'Cy', 'Dominique'];

async function post(page, path, data, token?) {
  const response = await page.request.post(`api/${path}`, {
    data,
    headers: token && { authorization: `Bearer ${token}` },
  });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** Makes a match whose host is not the page, and opens its link. */
async function invite(page, options, address = '') {
  const { id, token } = await post(page, 'matches', { name: NAMES[1], ...options });
  await visit(page, `live?match=${id}${address}`);
  const tokens = [token];
  let moves = 0;
  // A stream is what shows a player as here.
  const connect = (token) =>
    page.evaluate(
      async ([url, token]) =>
        void (window[token] = await fetch(url, { headers: { authorization: `Bearer ${token}` } })),
      [`api/matches/${id}/events`, token],
    );
  return {
    connect: (player) => connect(tokens[player]),
    play: (player, move) => post(page, `matches/${id}/moves`, { id: String(++moves), move }, tokens[player]),
    async add(name) {
      tokens.push((await post(page, `matches/${id}/seats`, { name })).token);
      await connect(tokens.at(-1));
    },
  };
}

async function join(page, options) {
  const match = await invite(page, options);
  await page.getByLabel(words('Your name')).fill(NAMES[0]);
  await button(page, 'Join the match').click();
  await page.locator('.seat-offer').waitFor({ state: 'detached' });
  return match;
}

async function resignedAtOnce(page, game) {
  await (await join(page, { game })).play(0, { type: 'resign' });
  await button(page, 'Next game').waitFor();
}

const guess = (code) => ({ type: 'guess', code });

async function party(page, { watches = false } = {}) {
  // On ten colors a fixed guess is all but sure to be wrong.
  const options = { game: 'party', board: '4x10', seconds: 600 };
  const match = watches ? await invite(page, options, '&watch') : await join(page, options);
  for (const name of NAMES.slice(2)) await match.add(name);
  await match.connect(0);
  await match.play(0, { type: 'start' });
  for (const [player, code] of [
    [0, '1234'],
    [1, '1122'],
    [0, '5678'],
    [2, '9012'],
  ])
    await match.play(player, guess(code));
  await page.locator('.trail > span').nth(3).waitFor({ state: 'attached' });
  return match;
}

export const LIVE_GAME_STATES = {
  'live, setting a secret': async (page) => {
    await (await join(page, { game: 12 })).connect(0);
    await page.keyboard.type('12');
  },
  'live, a duel given up before its secret': (page) => resignedAtOnce(page, 3),
  'live, Nim given up before its stacks': (page) => resignedAtOnce(page, 18),
  'live, a race whose other player is away': async (page) => {
    await join(page, { game: 11 });
    await page.locator('.keypad.lit').waitFor();
    await page.keyboard.type('1122\n');
    await button(page, 'Time out').waitFor();
  },
  'live, Nim won': async (page) => {
    const match = await join(page, { game: 18 });
    await match.play(0, { type: 'stacks', stacks: [0, 5, 0, 0] });
    await page.locator('.nim.in-play').waitFor();
    await page.keyboard.type('**5\n');
    await button(page, 'Next game').waitFor();
  },
  'live, a party': async (page) => {
    await party(page);
    await page.keyboard.type('3456\n78');
    await expect(page.locator('.hole').nth(1)).toHaveText('8');
  },
};

export const LIVE_OTHER_STATES = {
  'live, the lobby': async (page) => {
    await visit(page, 'live');
    await page.getByText(words('Level, time limit and host')).click();
  },
  'live, an invitation': async (page) => {
    await visit(page, 'live?game=party');
    await page.locator('.qr-code').waitFor();
  },
  'live, invited': async (page) => {
    await invite(page, { game: 9 });
    await button(page, 'Join the match').waitFor();
  },
  'live, on a projector': (page) => party(page, { watches: true }),
  'live, a ranking': async (page) => {
    const match = await party(page);
    await page.keyboard.type('3456\n');
    await page.locator('.row .marks').waitFor();
    await match.play(0, { type: 'end-round' });
    await expect(page.locator('.standings td:nth-child(3)', { hasText: /\d/ })).toHaveCount(4);
  },
  'home, with a live match': async (page) => {
    await join(page, { game: 14 });
    await visit(page, '');
  },
};
