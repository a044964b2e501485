// The controller against a real match server on loopback.
import { expect, onTestFinished, test } from 'vitest';
import { readExport } from '../../records/export-file.ts';
import { statisticsOf } from '../../records/statistics.ts';
import { LEVELS } from '../../rules/board.ts';
import { dealSecret } from '../../rules/seed.ts';
import { parseId } from '../../server/live/requests.ts';
import { openStore } from '../../server/stores/open.ts';
import { patiently } from '../../server/testing/client.ts';
import { movableClock, serve } from '../../server/testing/server.ts';
import { PLACES } from '../../server/testing/stores.ts';
import { nameAt, promptLive } from '../../text/live.ts';
import { labelCommand, tellLive, titleTab } from '../../text/page/live.ts';
import { describeLogged, nameKind } from '../../text/statistics.ts';
import { explainNoReview, listPlayers, liveLegend } from '../../text/terminal/live.ts';
import { whenIdle } from '../controller.ts';
import { readLog } from '../saves/game-log.ts';
import { exportAll } from '../saves/transfer.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { changesBetween } from './changes.ts';
import { invitationTo } from './invitation.ts';
import { openLive } from './live.ts';
import { openLobby } from './lobby.ts';
import { readMatchCode } from './match-code.ts';
import { saveSeat, seatsHeld } from './seats.ts';

const SECRET = dealSecret('abc', LEVELS.beginner);
const host = (options) => serve({ newSeed: () => 'abc', ...options });

/** A player's device. With `loses` set to `requests` or `answers`, its POSTs fail before or after they arrive. */
function device(address) {
  const platform = { ...memoryPlatform(), fillRandom: (bytes) => crypto.getRandomValues(bytes) };
  async function lossyFetch(url, init) {
    const loses = init.method === 'POST' && own.loses;
    const response = loses === 'requests' ? null : await fetch(url, init);
    if (loses) throw new TypeError('lost');
    return response;
  }
  const server = { address, fetch: lossyFetch, retryMs: 20 };
  const sees = (part) => expect.poll(() => own.view(), patiently).toMatchObject(part);
  const own = {
    platform,
    server,
    sees,
    view: () => own.live.view(),
    said: () => tellLive(own.view()).text,
    press: (keys) => [...keys].map((key) => own.live.send({ type: 'press', keys: [key] })).at(-1),
    type(keys) {
      for (const key of keys)
        own.live.send({ type: 'edit', input: key === '#' ? { type: 'guess' } : { type: 'type', color: +key } });
    },
    command: (type) => own.live.send({ type: 'move', move: { type } }),
    async open(id, setup) {
      own.live?.send({ type: 'close' });
      const live = (own.live = openLive(platform, { server, id, ...setup }));
      onTestFinished(() => live.send({ type: 'close' }));
      await whenIdle(live);
    },
    async create(options, name) {
      const lobby = openLobby(platform, server);
      for (let taps = 0; taps < 2; taps++) lobby.send({ type: 'create', options, name });
      await own.open((await whenIdle(lobby)).created.match);
      return own.view().id;
    },
    async join(id, name) {
      await own.open(id);
      own.live.send({ type: 'join', name });
      await expect.poll(() => own.view().match?.you, patiently).toBeTruthy();
    },
  };
  return own;
}

async function seatTwo(options, hosting) {
  const served = await host(hosting);
  const [ann, bo] = [device(served.url), device(served.url)];
  const id = await ann.create(options, 'Ann');
  await bo.join(id, 'Bo');
  await ann.sees({ match: { players: [{ online: true }, { online: true }] } });
  return { ann, bo, id, served };
}

test('a duel is played, told, and logged once for each player, with statistics of its own', async () => {
  const { ann, bo, id } = await seatTwo({ game: 9 });
  expect([seatsHeld(ann.platform).length, ann.view().invitation.isLocalOnly]).toEqual([1, true]);
  expect(ann.press('1').error.code).toBe('not-your-turn');
  // Coming back to the tab renews the stream, which the other player does not notice.
  bo.live.send({ type: 'in-view', isInView: true });
  bo.press('345');
  expect([bo.view().television.entry, ann.view().television.entry]).toEqual(['345_', '____']);
  expect([titleTab(bo.view()), titleTab(ann.view())]).toEqual(['Your turn', 'Waiting for Bo']);
  bo.press('6##');
  await ann.sees({ match: { turn: 'left' } });
  ann.press('3465#');
  await bo.sees({ match: { rows: [{ black: 2 }] } });
  expect(bo.said()).toBe('Ann guessed 3 4 6 5: 2 black, 2 white. 11 guesses left.');
  await ann.sees({ sending: 'no' });
  ann.press('3456#');
  for (const player of [ann, bo]) await player.sees({ match: { phase: 'over' }, sending: 'no' });
  expect(bo.said()).toContain('Ann cracked it in 2 guesses! The code was 3 4 5 6. Ann 2, Bo 0.');

  await ann.open(id);
  for (const player of [ann, bo]) player.command('next');
  for (const player of [ann, bo]) await player.sees({ match: { round: 2 }, sending: 'no', news: { kind: 'played' } });
  const logs = await Promise.all([ann, bo].map(({ platform }) => readLog(platform)));
  expect(logs.map((log) => log.map(describeLogged))).toEqual([['Won in 2 guesses'], ['Lost with your secret']]);
  expect(statisticsOf(logs[0], '2027-01-31')).toMatchObject([{ key: 'live cartridge 9', won: 1, wonBy: null }]);

  const { text } = (await exportAll(ann.platform)).value;
  expect(readExport(text).value.games).toEqual(logs[0]);
  expect(text).not.toContain(seatsHeld(ann.platform)[0].token);
});

test('a screen reader hears how to play once a match begins, and a guest is not told to wait for a friend', async () => {
  const served = await host();
  const [ann, bo] = [device(served.url), device(served.url)];
  const id = await ann.create({ game: 14 }, 'Ann');
  await bo.open(id);
  expect([ann.said(), bo.said()]).toEqual(['Waiting for a friend to join.', '']);
  const asides = [];
  ann.live.subscribe(() => asides.push(tellLive(ann.view()).aside));
  bo.live.send({ type: 'join', name: 'Bo' });
  await ann.sees({ match: { phase: 'play' } });
  expect(asides.join()).toContain('focus mode');
  await ann.open(id);
  expect(tellLive(ann.view()).aside).toContain('focus mode');
});

test('a guest who joins is not said to be back, even after the host changed their name', async () => {
  const served = await host();
  const [ann, bo] = [device(served.url), device(served.url)];
  const id = await ann.create({ game: 14 }, 'Ann');
  ann.live.send({ type: 'rename', name: 'Anna' });
  await ann.sees({ match: { players: [{ name: 'Anna' }] } });
  const told = new Set();
  ann.live.subscribe(() => ann.view().news.events?.forEach(({ type }) => told.add(type)));
  await bo.join(id, 'Bo');
  await ann.sees({ match: { players: [{}, { online: true }] } });
  expect([...told]).toEqual(['joined', 'began']);
});

test('a player changes their name out of turn, for all to see and for later matches', async () => {
  const { ann, bo, id } = await seatTwo({ game: 14 });
  const rename = (name) => ann.live.send({ type: 'rename', name });
  expect(rename('A'.repeat(25)).error.code).toBe('name-too-long');
  rename(' Anna\n');
  await bo.sees({ match: { turn: 'right', players: [{ name: 'Anna' }, { name: 'Bo' }] } });
  await ann.open(id);
  expect(ann.view().name).toBe('Anna');
});

test('a reload keeps the seat, the draft and a move that was not sent, and a move sent twice counts once', async () => {
  const { ann, bo, id } = await seatTwo({ game: 14 });
  bo.press('**3');
  await bo.open(id);
  expect(bo.view().television.chosen).toEqual({ stack: 2, take: 3 });
  bo.loses = 'requests';
  bo.press('#');
  await bo.sees({ sending: 'held-up' });
  expect([promptLive(bo.view()), bo.press('*').error.code]).toEqual([
    expect.stringContaining('Your move is kept'),
    'still-sending',
  ]);
  bo.loses = null;
  await bo.open(id);
  await ann.sees({ match: { stacks: [3, 1, 5] } });
  expect(ann.said()).toBe('Bo took 3 from stack 2. Stacks: 3, 1, 5.');

  ann.loses = 'answers';
  ann.live.send({ type: 'move', move: { type: 'resign' }, asksFirst: true });
  expect(ann.view()).toMatchObject({ confirmation: 'resign', sending: 'no' });
  ann.live.send({ type: 'confirm' });
  await ann.sees({ sending: 'held-up', match: { winner: 'right' } });
  ann.loses = null;
  await ann.sees({ sending: 'no', match: { revision: 4 } });
  await bo.sees({ finished: { nim: { moves: [{ take: 3 }] }, live: { outcome: 'won' } } });
});

test('a join whose answer was lost gets the same seat after a reload, and a third visitor watches', async () => {
  const { url } = await host();
  const [ann, bo, cy] = [device(url), device(url), device(url)];
  const id = await ann.create({ game: 2 });
  await bo.open(id);
  bo.loses = 'answers';
  bo.live.send({ type: 'join' });
  await bo.sees({ news: { refusal: { code: 'no-connection' } }, canJoin: true });
  bo.loses = null;
  await bo.open(id);
  expect(bo.view().canJoin).toBe(true);
  bo.live.send({ type: 'join' });
  await bo.sees({ match: { you: 'right' } });
  await cy.open(id);
  expect([cy.view().canJoin, cy.press('1').error.code, promptLive(cy.view())]).toEqual([
    false,
    'no-seat',
    'Every seat is taken, so you are watching. Waiting for Right player to move.',
  ]);
});

test('players carry on by themselves when the server is started again', async () => {
  const place = PLACES[0][1]();
  const { ann, bo, served } = await seatTwo({ game: 8 }, { place });
  await served.stop();
  bo.press('1111#');
  await bo.sees({ sending: 'held-up' });
  await host({ place, port: served.port });
  for (const player of [ann, bo])
    await player.sees({ trouble: null, sending: 'no', match: { rows: [{ guess: '1111' }] } });
});

test('a player is told of a game that ended while they were away, and namesakes are told apart', async () => {
  const { ann, bo } = await seatTwo({ game: 8 });
  const before = ann.view().match;
  bo.press(`${SECRET}#`);
  await bo.sees({ match: { phase: 'over' } });
  bo.command('next');
  await ann.sees({ match: { round: 2 } });
  expect(changesBetween(before, ann.view().match)).toEqual([{ type: 'missed', outcome: 'lost' }, { type: 'began' }]);
  const players = [
    { seat: 1, name: '' },
    { seat: 2, name: 'Player 1' },
  ];
  expect([1, 2].map((seat) => nameAt({ players }, seat))).toEqual(['Player 1', 'Player 1 (2)']);
});

test('a rematch that one player asks for is there for the other to accept, even after a reload', async () => {
  const { ann, bo, id } = await seatTwo({ game: 8 });
  ann.command('resign');
  await ann.sees({ match: { phase: 'over' }, sending: 'no' });
  expect(labelCommand('rematch', ann.view().match)).toBe('Rematch from 0');
  ann.command('rematch');
  await ann.sees({ match: { rematch: 'left' } });
  await bo.open(id);
  expect(labelCommand('rematch', bo.view().match)).toBe('Accept rematch');
  expect(liveLegend(bo.view())).toContainEqual(['M', 'accept rematch']);
  expect([ann, bo].map(({ view }) => promptLive(view()))).toEqual([
    'Waiting for Bo to agree to a rematch.',
    'Accept the rematch, or start the next game.',
  ]);
});

test('a host who does not play has no board, and is neither counted nor listed', async () => {
  const { ann, bo, id, served } = await seatTwo({ game: 'party', hostPlays: false });
  expect([ann.view().commands, promptLive(ann.view())]).toEqual([[], expect.stringContaining('at least two')]);
  await served.join({ id }, 'Cy');
  await ann.sees({ commands: ['start'] });
  expect(titleTab(ann.view())).toBe('2 players here');
  ann.command('start');
  await ann.sees({ match: { phase: 'play' }, board: null, sending: 'no' });
  ann.type('1');
  expect(ann.said()).toContain('You are watching');
  expect(listPlayers(bo.view().match, bo.view()).join()).not.toContain('Ann');
});

test('two tabs of one device take one seat', async () => {
  const { url } = await host();
  const [ann, bo] = [device(url), device(url)];
  const id = await ann.create({ game: 'party' });
  const tabs = [0, 1].map(() => openLive(bo.platform, { server: bo.server, id }));
  onTestFinished(() => tabs.forEach((tab) => tab.send({ type: 'close' })));
  await Promise.all(tabs.map(whenIdle));
  await bo.join(id);
  tabs[0].send({ type: 'join' });
  tabs[1].send({ type: 'refresh' });
  for (const tab of tabs) await expect.poll(() => tab.view().match?.you, patiently).toBe(bo.view().match.you);
  expect(bo.view().match.players).toHaveLength(2);
});

test('a game that is resigned before a move does not show the last one as its own', async () => {
  const { ann, bo } = await seatTwo({ game: 8 });
  bo.press(`${SECRET}#`);
  await bo.sees({ match: { phase: 'over' }, finished: { live: { outcome: 'won' } } });
  bo.command('next');
  await ann.sees({ match: { phase: 'play' } });
  ann.command('resign');
  await bo.sees({ match: { phase: 'over', round: 2 }, finished: null });
});

test('a player who is away is timed out, and later finds the game in their log', async () => {
  const clock = movableClock();
  const { ann, bo, id } = await seatTwo({ game: 8 }, clock);
  bo.press('1111#');
  await ann.sees({ match: { turn: 'left' } });
  bo.live.send({ type: 'close' });
  ann.press('2222#');
  await ann.sees({ commands: ['resign', 'time-out'], sending: 'no' });
  ann.command('time-out');
  await ann.sees({ news: { refusal: { code: 'too-soon' } } });
  clock.pass(120);
  ann.command('time-out');
  await ann.sees({ match: { forfeit: 'timed-out' }, sending: 'no' });
  ann.command('next');
  await ann.sees({ match: { round: 2 } });
  await bo.open(id);
  expect((await readLog(bo.platform)).map(describeLogged)).toEqual(['Lost']);
});

test('a party keeps what is typed ahead, and grades everyone only when the round is over', async () => {
  const { ann, bo, id } = await seatTwo({ game: 'party' });
  expect([ann.view().commands, bo.view().commands]).toEqual([['start'], []]);
  ann.command('start');
  for (const player of [ann, bo]) await player.sees({ board: { status: 'playing' }, sending: 'no' });
  ann.type(`1122#1122#${SECRET}#`);
  await ann.sees({ board: { status: 'won', rows: { length: 3 } }, isBusy: false });
  await bo.sees({ match: { players: [{ status: 'solved', guesses: null }, {}] } });
  expect([bo.said(), ann.view().accuracies.size]).toEqual(['Ann has cracked it in 3 guesses.', 0]);
  expect([ann.view().finished, explainNoReview(ann.view())]).toEqual([null, expect.stringMatching(/coach is silent/)]);

  bo.type(SECRET.slice(0, 2));
  await bo.open(id);
  bo.type(`${SECRET.slice(2)}#`);
  await ann.sees({ match: { phase: 'over' }, isBusy: false });
  expect(ann.said()).toMatch(/^Bo wins round 1! You came 2nd of 2\./);
  // Ann's repeated guess lost her a whole one.
  expect(ann.view().accuracies.get(1).accuracy).toBeLessThan(85);
  expect(ann.view().accuracies.get(2).accuracy).toBeGreaterThan(85);
  const [logged] = await readLog(ann.platform);
  expect([nameKind(logged), describeLogged(logged)]).toEqual(['Party: Beginner', '2nd of 2, in 3 guesses']);

  expect(ann.view().finished).toEqual(logged);
  ann.command('next');
  await ann.sees({ match: { round: 2, phase: 'play' } });
  expect(ann.view().finished).toBeNull();
});

test('a stored draft that the rules refuse is dropped, and a damaged seat is set aside', async () => {
  const { bo, id } = await seatTwo({ game: 8 });
  const { texts, troubles } = bo.platform;
  const [name, text] = [...texts].find(([name]) => name.startsWith('seat'));
  texts.set(name, text.replace('"keys":[]', '"keys":["9","#"]'));
  await bo.open(id);
  bo.press('12');
  expect(bo.view().television.entry).toBe('12__');

  texts.set(name, text.slice(0, -9));
  await bo.open(id);
  expect([bo.view().match.you, seatsHeld(bo.platform), troubles]).toMatchObject([null, [], [{ code: 'set-aside' }]]);
});

test('a match that the server does not know is final, and its seat is forgotten', async () => {
  const { ann, id } = await seatTwo({ game: 2 });
  const other = await host();
  await ann.open(id, {
    server: {
      address: ann.server.address,
      fetch: (url, init) => fetch(url.replace(ann.server.address, other.url), init),
    },
  });
  expect(ann.view()).toMatchObject({ isLost: true, trouble: { code: 'no-such-match' } });
  expect(seatsHeld(ann.platform)).toEqual([]);
});

test('a match that a newer server has written to is final for those who are in it, and their seats are kept', async () => {
  const place = PLACES[0][1]();
  const { ann, id } = await seatTwo({ game: 2 }, { place });
  const store = await openStore(place, { onMissed() {} });
  await store.append(id, 3, '{"type":"new"}');
  await store.close();
  await ann.sees({ isLost: true, trouble: { code: 'unreadable-match' } });
  expect(seatsHeld(ann.platform)).toHaveLength(1);
});

test('a seat leaves the list after a week, and the device after four', () => {
  const platform = memoryPlatform();
  const seat = { server: 'http://localhost/', match: 'K7MP2X', token: 'a', game: 9, savedAt: platform.time };
  saveSeat(platform, seat);
  const after = (days) => {
    platform.time = seat.savedAt + days * 86_400_000;
    return [seatsHeld(platform).length, platform.texts.size];
  };
  expect([6.9, 7, 27.9, 28].map(after).join(' ')).toBe('1,1 0,1 0,1 0,0');
});

test.each([
  [async () => new Response('Not found', { status: 404 }), 'no-server'],
  [async () => new Response('<!doctype html>'), 'no-server'],
  [async () => new Response('', { status: 502 }), 'server-away'],
  [() => Promise.reject(new TypeError('offline')), 'no-connection'],
])('the lobby tells a static host from a lost connection (%#)', async (fetch, code) => {
  const lobby = openLobby(memoryPlatform(), { address: 'http://127.0.0.1/', fetch });
  expect((await whenIdle(lobby)).trouble).toEqual({ code });
});

test.each([
  ['http://127.0.0.1:1/', [], 'http://127.0.0.1:1/', true],
  ['http://localhost:1/', ['http://192.168.1.2:1/'], 'http://192.168.1.2:1/', false],
  ['https://example.org/games/', [], 'https://example.org/games/', false],
])('from %s, on a server at %j, a friend is sent to %s', (address, addresses, home, isLocalOnly) => {
  const invitation = invitationTo('K7MP2X', { address }, { isLocalOnly: addresses.length === 0, addresses });
  expect(invitation).toMatchObject({ code: 'K7M-P2X', link: `${home}#/live?match=K7MP2X`, isLocalOnly });
  expect(readMatchCode(`Play with me: ${invitation.link}.`).value).toEqual({ id: 'K7MP2X', server: home });
});

test('a code is read in any spelling, and alike by the server', () => {
  for (const text of ['k7m-p2x', ' K7M P2X\r\n', 'ｋ７ｍ–ｐ２ｘ', '"k7m.p2x\u200b"'])
    expect([readMatchCode(text).value.id, parseId(text)]).toEqual(['K7MP2X', 'K7MP2X']);
  for (const text of ['', 'K7M', '../health', 'http://[/#/live?match=K7MP2X'])
    expect(readMatchCode(text).error.code).toBe('bad-match-code');
});
