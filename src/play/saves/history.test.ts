import { describe, expect, test, vi } from 'vitest';
import { longHistory } from '../../records/testing/long-history.ts';
import { adversaryAnswer } from '../../rules/adversary.ts';
import { fits } from '../../rules/clue.ts';
import { openCartridgeSession } from './cartridge-session.ts';
import { openClassicSession } from './classic-session.ts';
import { readLog } from './game-log.ts';
import { sharedOpening, toShared } from '../shared-games.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { importAll } from './transfer.ts';

const play = (session, ...codes) => codes.map((code) => session.send({ type: 'guess', code })).at(-1);
const keys = (session, seat, text) => session.send([...text].map((key) => ({ type: 'key', seat, key })));
const open = (platform, { saveName, opening }) => openClassicSession(platform, saveName, opening);

describe('the log', () => {
  test('takes a finished game once, however often it is reopened', async () => {
    const platform = memoryPlatform();
    play(openClassicSession(platform, 'classic', { secret: '1234' }), '1122', '1234');
    platform.time += 5000;
    openClassicSession(platform, 'classic').newGame();
    expect(await readLog(platform)).toMatchObject([{ origin: 'chosen', round: { guesses: ['1122', '1234'] } }]);
  });

  test('takes a game that was saved but not logged, when it is next opened', async () => {
    const platform = memoryPlatform();
    play(openClassicSession(platform, 'classic', { secret: '1234' }), '1234');
    platform.logged.clear();
    openClassicSession(platform, 'classic');
    expect(await readLog(platform)).toHaveLength(1);
  });

  test('takes a game given up only after a guess', async () => {
    const platform = memoryPlatform();
    const session = openClassicSession(platform, 'classic');
    session.newGame();
    play(session, '1111');
    session.newGame();
    expect(await readLog(platform)).toMatchObject([{ origin: 'dealt', round: { guesses: ['1111'] } }]);
  });

  test('takes Cartridge games, and keeps an entry that it cannot read', async () => {
    const platform = memoryPlatform();
    keys(openCartridgeSession(platform, 'cartridge', { game: 19 }), 'left', '*1#*1#5');
    platform.logged.set('new', '{"version":9}');
    expect(await readLog(platform)).toMatchObject([{ game: 19, winner: 'right', nim: { stacks: [1, 0, 0, 0] } }]);
    expect(platform.troubles).toMatchObject([{ code: 'unread-games', count: 1 }]);
    expect(platform.logged.size).toBe(2);
  });
});

describe('a helped game', () => {
  test('allows undo in Classic, and stays marked through a reload but not into the next game', () => {
    const platform = memoryPlatform();
    const session = openClassicSession(platform, 'classic', { secret: '1234' });
    play(session, '1122');
    expect(session.send({ type: 'undo' }).error.code).toBe('not-helped');
    session.markHelped();
    session.send({ type: 'undo' });
    const resumed = openClassicSession(platform, 'classic');
    expect(resumed.screen()).toMatchObject({ rows: [], entry: '1122' });
    play(resumed, '1234');
    expect(resumed.finished().helped).toBe(true);
    resumed.newGame();
    expect(resumed.isHelped()).toBe(false);
  });

  test.each(['123#', '123*4#'])('takes back the Cartridge guess %s, ready to be typed over', (typed) => {
    const platform = memoryPlatform();
    const session = openCartridgeSession(platform, 'cartridge', { game: 3 });
    keys(session, 'right', '666#');
    keys(session, 'left', typed);
    session.markHelped();
    session.undo();
    const resumed = openCartridgeSession(platform, 'cartridge');
    keys(resumed, 'left', '555#');
    expect(resumed.screen().rows).toEqual([{ guess: '555', black: 0, white: 0 }]);
  });

  test("takes back a Nim move with the computer's reply, and leaves the switches", () => {
    const session = openCartridgeSession(memoryPlatform(), 'cartridge', { game: 13 });
    keys(session, 'left', '*3#');
    session.send([session.computerInput(), { type: 'tv', tv: 'bw' }]);
    expect(session.canUndo()).toBe(false);
    session.markHelped();
    session.undo();
    expect(session.screen()).toMatchObject({
      stacks: [0, 4, 5],
      chosen: { stack: 1, take: 3 },
      turn: 'left',
      tv: 'bw',
    });
    expect(session.canUndo()).toBe(false);
  });
});

describe('more ways to play', () => {
  test('Strict names the clue that a guess breaks', () => {
    const session = openClassicSession(memoryPlatform(), 'classic', { secret: '1234', strict: true });
    play(session, '5555', '1122');
    expect(play(session, '1133').error).toMatchObject({ code: 'breaks-clue', row: 2, instead: { black: 2, white: 0 } });
    expect(session.screen().rows).toHaveLength(2);
  });

  test('the adversary ends on a secret that fits all it said, and resumes', () => {
    const platform = memoryPlatform();
    play(openClassicSession(platform, 'classic', { adversary: true, guesses: 3 }), '1122', '3344', '5566');
    const { status, secret, rows } = openClassicSession(platform, 'classic').screen();
    expect(status).toBe('lost');
    expect(rows.map((clue) => fits(secret, clue))).toEqual([true, true, true]);
  });

  test('on a large board its answer is awaited, through a reload too, and may not be a lie', () => {
    const platform = memoryPlatform();
    play(
      openClassicSession(platform, 'classic', { adversary: true, board: { pegs: 6, colors: 8, repeats: true } }),
      '112233',
    );
    const session = openClassicSession(platform, 'classic');
    expect(play(session, '111111').error.code).toBe('awaiting-answer');
    expect(session.send({ type: 'answer', black: 5, white: 1 }).error.code).toBe('impossible-answer');
    session.send({ type: 'answer', ...adversaryAnswer(session.pendingGuess()) });
    expect(session.screen()).toMatchObject({ waiting: false, guessesLeft: 9, secret: null });
  });

  test('a replay starts at its row, with the same secret', () => {
    const platform = memoryPlatform();
    const first = openClassicSession(platform, 'classic', { secret: '1234' });
    play(first, '1122', '3344', '1234');
    const replay = open(platform, sharedOpening(toShared(first.finished()), 2));
    play(replay, '1234');
    expect(replay.finished()).toMatchObject({ origin: 'replay', round: { guesses: ['1122', '1234'] } });
  });
});

test('a long log is read whole, with pauses that keep a page answering', async () => {
  const platform = { ...memoryPlatform(), pause: vi.fn() };
  await importAll(platform, longHistory(1000));
  expect(await readLog(platform)).toHaveLength(1000);
  expect(platform.pause).toHaveBeenCalled();
});
