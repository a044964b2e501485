import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../rules/board.ts';
import { dealSecret } from '../../rules/seed.ts';
import { openCartridgeSession } from './cartridge-session.ts';
import { openClassicSession } from './classic-session.ts';
import { randomSeed } from '../platform.ts';
import { saveName } from './save-names.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';

const guess = (session, code = '5555') => session.send({ type: 'guess', code });
const press = (session, keys, seat = 'left') => session.send([...keys].map((key) => ({ type: 'key', seat, key })));
const classic = (platform) => openClassicSession(platform, 'save', { secret: '1234', seed: 'abc' });
const NEWER = '{"version":3}';

describe.each([
  ['Classic', classic, guess],
  [
    'the Cartridge',
    (platform) => openCartridgeSession(platform, 'save', { game: 7, seed: 'abc' }),
    (session) => press(session, '5555#'),
  ],
])('%s', (_, open, move) => {
  function played(platform) {
    const session = open(platform);
    move(session);
    return session;
  }

  test.each([
    ['{"vers', 'damaged'],
    [NEWER, 'newer-version'],
  ])('sets %s aside as %s, beside earlier ones', (text, code) => {
    const platform = memoryPlatform({ save: text, 'save.set-aside-1': 'earlier' });
    open(platform);
    played(platform);
    expect([1, 2].map((n) => platform.texts.get(`save.set-aside-${n}`))).toEqual(['earlier', text]);
    expect(platform.troubles).toMatchObject([{ code: 'set-aside', reason: { code }, name: 'save.set-aside-2' }]);
    expect(open(platform).screen().rows).toHaveLength(1);
  });

  test('sets aside a newer save that arrives during play', () => {
    const platform = memoryPlatform();
    const session = played(platform);
    platform.texts.set('save', NEWER);
    move(session);
    expect(platform.texts.get('save.set-aside-1')).toBe(NEWER);
  });

  test.each(['read', 'write'])('plays on, and spares the old save, when the store cannot %s it', (method) => {
    const platform = memoryPlatform({ save: NEWER });
    platform.failing[method] = true;
    const session = open(platform);
    platform.failing[method] = false;
    expect(move(session).ok).toBe(true);
    expect(platform.texts.get('save')).toBe(NEWER);
    expect(platform.troubles).toEqual([{ code: 'cannot-save' }]);
  });

  test('a refresh keeps the moves that a full store could not take', () => {
    const platform = memoryPlatform();
    const session = played(platform);
    platform.failing.write = true;
    move(session);
    session.refresh();
    expect(session.screen().rows).toHaveLength(2);
  });

  test('saving resumes after a refresh finds the store readable again', () => {
    const platform = memoryPlatform();
    platform.failing.read = true;
    const session = open(platform);
    platform.failing.read = false;
    session.refresh();
    move(session);
    expect(open(platform).screen().rows).toHaveLength(1);
  });

  test('a refresh takes up moves made elsewhere', () => {
    const platform = memoryPlatform();
    const session = played(platform);
    played(platform);
    session.refresh();
    expect(session.screen().rows).toHaveLength(2);
  });
});

test('the timer runs from the first guess to the last, while in view, and never backwards', () => {
  const platform = memoryPlatform();
  let session = classic(platform);
  const afterWaiting = (milliseconds) => {
    platform.time += milliseconds;
    return session.elapsed();
  };
  expect(afterWaiting(500)).toBe(0);
  guess(session);
  expect(afterWaiting(1000)).toBe(1000);
  session.refresh();
  expect(afterWaiting(-600)).toBe(1000);
  expect(afterWaiting(200)).toBe(1200);
  session.setInView(false);
  expect(afterWaiting(9000)).toBe(1200);
  session = classic(platform);
  expect(afterWaiting(300)).toBe(1500);
  guess(session, '1234');
  expect(afterWaiting(9000)).toBe(1500);
  session.newGame();
  expect(afterWaiting(9000)).toBe(0);
});

test('leaving the view does not write over moves made elsewhere', () => {
  const platform = memoryPlatform();
  const session = classic(platform);
  guess(session);
  guess(classic(platform));
  session.setInView(false);
  expect(classic(platform).screen().rows).toHaveLength(2);
});

test("new games keep the rules and deal the seed's secrets in order, across reloads", () => {
  const platform = memoryPlatform();
  classic(platform).newGame({ board: LEVELS.advanced, guesses: 5 });
  classic(platform).newGame({ board: undefined });
  const session = classic(platform);
  guess(session, dealSecret('abc', LEVELS.advanced, 2));
  expect(session.screen()).toMatchObject({ status: 'won', limit: 5, board: LEVELS.advanced });
});

test('a new game can follow a chosen secret that had no seed', () => {
  const session = openClassicSession(memoryPlatform(), 'save', { secret: '1234', seed: '' });
  guess(session);
  session.newGame();
  expect(session.screen().rows).toEqual([]);
});

test('a save folds finished games into the scores', () => {
  const platform = memoryPlatform();
  const session = openCartridgeSession(platform, 'save', { game: 17 });
  press(session, `*1#${'*1#1'.repeat(150)}`);
  expect(JSON.parse(platform.texts.get('save'))).toMatchObject({
    moves: [],
    setup: { series: { scores: { left: 150 } } },
  });
});

test('the mask hides a secret being typed, but not a guess', () => {
  const session = openCartridgeSession(memoryPlatform(), 'save', { game: 3 });
  press(session, '12', 'right');
  expect([session.screen().entry, session.screen({ maskSecret: true }).entry]).toEqual(['12_', '??_']);
  press(session, '3#', 'right');
  press(session, '4');
  expect(session.screen({ maskSecret: true }).entry).toBe('4__');
});

test('a random seed has 128 bits', () => {
  expect(randomSeed(memoryPlatform())).toBe('01'.repeat(16));
});

test('each set of options names one save', () => {
  expect(saveName('classic', { seed: undefined })).toBe('classic');
  expect(saveName('cartridge', { seed: 'a&b', game: 3 })).toBe('cartridge?game=3&seed=a%26b');
});
