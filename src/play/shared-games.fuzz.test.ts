import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShareCode, writeShareCode } from '../records/share-code.ts';
import { LEVELS } from '../rules/board.ts';
import { fuzz, mutatedText } from '../rules/testing/fuzz.ts';
import { explainShare } from '../text/sharing.ts';
import { sharedAddress, sharedOpening } from './shared-games.ts';
import { memoryPlatform } from './testing/memory-platform.ts';
import { expectSound, playClassic } from './testing/play-on.ts';

const FLAGS = { strict: false, adversary: false, digits: false, race: false };
const GAME = { ...FLAGS, board: LEVELS.beginner, limit: 10, secret: '1234', guesses: ['1122', '1234'] };

function playFromEachRow(game) {
  const platform = memoryPlatform();
  for (const row of [undefined, ...game.guesses.map((_, index) => index + 1)]) {
    const { saveName, opening } = sharedOpening(game, row);
    playClassic(platform, saveName, opening);
  }
  return expectSound(platform);
}

test('a mangled share code or link is refused, or is the game that was sent', () =>
  fuzz(
    mutatedText([
      writeShareCode(GAME),
      `<https://games.example/#/${sharedAddress(GAME)}&from=chat>`,
      `Try ${writeShareCode(GAME)} 🎯 in 10 rows`,
    ]),
    {
      read: readShareCode,
      explain: explainShare,
      use: (game) => expect(game).toEqual(GAME),
      runs: 3000,
    },
  ));

// The checksum stops mangled codes at the door, so these are signed: anyone can write one.
test('a well-signed share code of any fields is refused, or can be played from every row', () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  const games = fc.tuple(upTo(4), fc.integer({ min: 1, max: 6 })).chain(([pegs, colors]) => {
    const code = fc.string({ unit: fc.constantFrom(...'123456'.slice(0, colors)), minLength: pegs, maxLength: pegs });
    return fc.record({
      ...Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, fc.boolean()])),
      board: fc.boolean().map((repeats) => ({ pegs, colors, repeats })),
      limit: upTo(20),
      secret: code,
      guesses: fc.array(code, { maxLength: 4 }),
    });
  });
  return fuzz(games.map(writeShareCode), { read: readShareCode, explain: explainShare, use: playFromEachRow });
});

test('a link may have 1,000 characters, and no more', () => {
  const link = `https://games.example/#/${sharedAddress(GAME)}&from=`;
  expect(readShareCode(link.padEnd(1000, '%25')).value).toEqual(GAME);
  expect(readShareCode(link.padEnd(1001, '%25')).error).toEqual({ code: 'too-long', limit: 1000 });
});
