import { describe, expect, it } from 'vitest';
import { readSent, readSentOptions, writeAddress, writeShortForm } from '../records/invitation.ts';
import { isSaveName } from '../records/saves.ts';
import { writeShareCode } from '../records/share-code.ts';
import { LEVELS } from '../rules/board.ts';
import { dealSecret } from '../rules/seed.ts';
import { explainCover } from '../text/ending.ts';
import { noteOnDay } from '../text/page/daily.ts';
import { promptClassic } from '../text/terminal/classic.ts';
import { sentMessage } from '../text/shared-messages.ts';
import { acceptAsDaily, invitedOpening, judge, newSending } from './challenge.ts';
import { openClassic } from './classic.ts';
import { whenIdle } from './controller.ts';
import { openDaily } from './daily.ts';
import { openDuel } from './duel.ts';
import { toFriends } from './ending.ts';
import { classicGame, sharedOpening } from './shared-games.ts';
import { act, breakTasks, guesses, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const HOMES = [{ address: 'https://example.org/play/' }, { address: null }, 'terminal'];
const game = (played, rules) =>
  classicGame({ board: LEVELS.beginner, limit: 3, secret: '3456', guesses: played, ...rules });
const attempt = (played, seconds = 10, helped = false) => ({ game: game(played), seconds, helped });

function device() {
  const platform = memoryPlatform();
  breakTasks(platform, 'no-webassembly');
  return platform;
}

/** The item as it arrives, after it was sent as a message. */
const received = (item) => readSent(sentMessage(item, HOMES[0]).join('\n')).value;

async function play(platform, setup, ...codes) {
  const { finished } = await act(openClassic(platform, setup), ...guesses(...codes));
  return toFriends(platform, finished, setup.saveName);
}

const OWN_GAME = { saveName: 'classic', opening: { secret: '3456' } };

describe('a challenge', () => {
  it('goes to two friends, and each result comes back beside the first game', async () => {
    const [ann, bob, cy] = [device(), device(), device()];
    const { challenge } = await play(ann, OWN_GAME, '1122', '3456');
    const setup = invitedOpening(received(challenge));
    expect(isSaveName(setup.saveName)).toBe(true);
    expect(openClassic(bob, setup).view().screen).toMatchObject({ rows: [], secret: null });

    const replies = [(await play(bob, setup, '3456')).reply, (await play(cy, setup, '1111', '2222', '3456')).reply];
    const [first, second] = await Promise.all(replies.map((reply) => whenIdle(openDuel(ann, received(reply)))));
    expect(first).toMatchObject({ status: 'shown', own: 'challenge', winner: 'reply', by: 'guesses' });
    expect(second).toMatchObject({ own: 'challenge', winner: 'challenge' });
    expect(second.players.map((player) => player.game.guesses.length)).toEqual([2, 3]);
    expect(await whenIdle(openDuel(bob, replies[0]))).toMatchObject({ own: 'reply', players: [{ side: 'reply' }, {}] });
    expect(await whenIdle(openDuel(cy, replies[0]))).toMatchObject({ own: null, status: 'shown' });
  });

  it('is the same game when its link is opened again, and a new one when its secret is sent again', async () => {
    const [ann, bob] = [device(), device()];
    const send = () => received({ kind: 'invitation', game: game([]), sent: newSending(ann) });
    const rowsOf = (invitation) => openClassic(bob, invitedOpening(invitation)).view().screen.rows.length;
    const first = send();
    expect((await play(bob, invitedOpening(first), '3456')).reply).toEqual({ kind: 'finished', game: game(['3456']) });
    expect([rowsOf(first), rowsOf(send())]).toEqual([1, 0]);
  });

  it('keeps a result covered for someone who has yet to play, and lets them', async () => {
    const [platform, duel] = [
      device(),
      { kind: 'duel', challenge: attempt(['3456']), reply: attempt(['1111', '3456']) },
    ];
    const { status, invitation } = await whenIdle(openDuel(platform, duel));
    expect(status).toBe('covered');
    expect((await act(openDuel(platform, duel), 'uncover')).status).toBe('shown');
    expect((await play(platform, invitedOpening(invitation), '2222', '3456')).duel.challenge).toEqual(duel.challenge);
    expect((await whenIdle(openDuel(platform, duel))).status).toBe('shown');
  });

  it('keeps a result covered if the log cannot be read, and does not call it unplayed', async () => {
    const platform = device();
    const duel = { kind: 'duel', challenge: attempt(['3456']), reply: attempt(['1111', '3456']) };
    expect(explainCover(await whenIdle(openDuel(platform, duel)))).toContain('you have not played it');
    platform.failing.log = true;
    const view = await whenIdle(openDuel(platform, duel));
    expect([view.status, explainCover(view)]).toEqual(['covered', expect.stringContaining('could not be read')]);
  });

  it("at a daily code is played as that day's, unless the day has not come", async () => {
    const [ann, bob] = [device(), device()];
    async function playDaily(platform, ...codes) {
      const daily = openDaily(platform);
      const { finished } = await act(daily, ...guesses(...codes, dealSecret('daily-2027-01-31', LEVELS.beginner)));
      daily.send(OUT_OF_VIEW);
      return toFriends(platform, finished);
    }
    const challenge = received((await playDaily(ann, '1111')).challenge);
    expect(acceptAsDaily({ ...bob, today: () => '2027-01-30' }, challenge)).toBeNull();
    expect(acceptAsDaily(bob, { ...challenge, day: '2027-01-29' })).toBeNull();
    expect(acceptAsDaily(bob, challenge)).toBe('2027-01-31');
    const notes = ['2027-01-31', '2027-01-30'].map((date) => {
      const daily = openDaily(bob, date);
      daily.send(OUT_OF_VIEW);
      return [noteOnDay(daily.view()), promptClassic(daily.view())];
    });
    expect(notes).toEqual(
      ['cracked this code in 2', 'played late'].map((words) => Array(2).fill(expect.stringContaining(words))),
    );
    expect((await playDaily(bob)).duel).toMatchObject({ winner: 'reply' });
    acceptAsDaily(ann, challenge);
    expect((await playDaily(ann)).duel).toBeNull();
  });

  it("at a daily code cannot be used to learn that day's secret", async () => {
    const [ann, bob, cy] = [device(), device(), device()];
    const secret = dealSecret('daily-2027-01-31', LEVELS.beginner);
    const challenge = received(toFriends(ann, (await act(openDaily(ann), ...guesses(secret))).finished).challenge);

    const duel = received({ kind: 'duel', challenge: challenge.rival, reply: challenge.rival });
    expect(acceptAsDaily(bob, (await whenIdle(openDuel(bob, duel))).invitation)).toBe('2027-01-31');

    await play({ ...cy, today: () => '2027-01-30' }, invitedOpening(challenge), secret);
    expect((await act(openDaily(cy), ...guesses(secret))).finished.helped).toBe(true);
  });

  it("at one day's code is kept when another day's comes", async () => {
    const bob = device();
    const secretOf = (day) => dealSecret(`daily-${day}`, LEVELS.beginner);
    for (const day of ['2027-01-31', '2027-01-30']) {
      const played = game([secretOf(day)], { secret: secretOf(day), limit: 10 });
      const rival = { game: played, seconds: 5, helped: false };
      acceptAsDaily(bob, { kind: 'invitation', game: { ...played, guesses: [] }, rival, day });
    }
    const { finished } = await act(openDaily(bob), ...guesses('1111', secretOf('2027-01-31')));
    expect(toFriends(bob, finished).duel).toMatchObject({ winner: 'challenge' });
  });

  it('is not offered where there was no secret', async () => {
    const setup = { saveName: 'classic', opening: { adversary: true, guesses: 1 } };
    expect((await play(device(), setup, '1122')).challenge).toBeNull();
  });
});

it.each([
  [attempt(['1111', '2222', '3333']), attempt(['1111', '2222', '3456'], 99, true), 'reply', 'solving'],
  [attempt(['1111', '3456']), attempt(['3456'], 0, true), 'challenge', 'no-hints'],
  [attempt(['1111', '3456'], 5), attempt(['3456'], 50), 'reply', 'guesses'],
  [attempt(['1111', '3456'], 5), attempt(['2222', '3456'], 6), 'challenge', 'time'],
  [attempt(['1111', '3456'], null), attempt(['2222', '3456'], 6), null, 'draw'],
  [attempt(['1111', '2222', '3333'], 1), attempt(['1111', '2222', '4444'], 9), null, 'unsolved'],
])('judges duel %#', (challenge, reply, winner, by) => {
  expect(judge({ challenge, reply })).toEqual({ winner, by });
});

describe('what is sent', () => {
  const largest = { board: { pegs: 10, colors: 10, repeats: true }, limit: 30, secret: '1234567890', easy: true };
  const long = { game: game(Array(30).fill('1122334455'), largest), seconds: 4000, helped: false };
  const challenge = { kind: 'invitation', game: game([]), sent: '0a1f', rival: attempt(['1122', '3456'], 83, true) };
  const ITEMS = [
    { kind: 'invitation', game: game([]), sent: '1abc' },
    { ...challenge, day: '2027-01-31' },
    { kind: 'finished', game: game(['3456']) },
    { kind: 'duel', challenge: attempt(['3456'], 0), reply: attempt(['3456'], null, true) },
    { kind: 'duel', challenge: long, reply: long },
  ];

  it.each(ITEMS)('reads back from every kind of message: $kind', (item) => {
    const link = `https://example.org/#/${writeAddress(item)}`;
    const texts = [
      ...HOMES.map((home) => sentMessage(item, home).join('\n')),
      // A one-line field drops the line breaks of a paste.
      ...HOMES.map((home) => sentMessage(item, home).join('')),
      `Look (${link}), time for lunch!`,
      `https://mail.example.org/?to=${encodeURIComponent(link)}&utm_source=chat`,
      `${writeShortForm(item).toUpperCase()} good luck`,
    ];
    for (const text of texts) expect(readSent(text), text).toEqual({ ok: true, value: item });
    expect(readSentOptions(new URLSearchParams(`${link.split('?')[1]}&fbclid=1ABC`)).value).toEqual(item);
  });

  it('never shows the secret of a challenge that was cut short, nor a wrong time', () => {
    const address = writeAddress(challenge);
    for (let length = 0; length < address.length; length++) {
      const read = readSent(address.slice(0, length));
      if (read.ok) expect(read.value).toMatchObject({ kind: 'invitation', game: game([]), rival: undefined });
    }
    expect(readSent(address.slice(0, -2)).error.code).toBe('mangled-share-code');
  });

  it('refuses two games at different secrets, and two challenges at once', () => {
    const other = { ...challenge, game: game([], { secret: '1111' }) };
    expect(readSent(writeAddress(other)).error.code).toBe('different-secrets');
    expect(readSent(`${writeAddress(challenge)} ${writeAddress(other)}`).error.code).toBe('several-share-codes');
    expect(readSent(`${writeAddress(challenge)} ${writeAddress(challenge)}`).value).toEqual(challenge);
  });

  it('keeps the save of a lone code where it has always been', () => {
    expect(invitedOpening(readSent(writeShareCode(game([]))).value)).toEqual(sharedOpening(game([])));
  });
});
