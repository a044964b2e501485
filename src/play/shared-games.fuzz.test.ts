import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSent, readSentOptions, unplayed, writeAddress, writeShortForm } from '../records/invitation.ts';
import { isSaveName } from '../records/saves.ts';
import { readShareCode, writeShareCode } from '../records/share-code.ts';
import { LEVELS } from '../rules/board.ts';
import { COLOR_IDS, MARK_STYLES, PEG_STYLES } from '../rules/notation.ts';
import { expectPrintable, fuzz, mutatedText } from '../rules/testing/fuzz.ts';
import { explainVerdict, titleDuel, titleInvitation } from '../text/ending.ts';
import { explainShare } from '../text/sharing.ts';
import { cartridgeReplay } from './cartridge-replay.ts';
import { acceptAsDaily, invitedOpening, judge } from './challenge.ts';
import { sharedAddress, sharedOpening } from './shared-games.ts';
import { memoryPlatform } from './testing/memory-platform.ts';
import { expectSound, playCartridge, playClassic } from './testing/play-on.ts';

const FLAGS = { strict: false, adversary: false, digits: false, race: false };
const GAME = { ...FLAGS, board: LEVELS.beginner, limit: 10, secret: '1234', guesses: ['1122', '1234'] };

function playFromEachRow(game) {
  const platform = memoryPlatform();
  for (const row of [undefined, ...game.guesses.map((_, index) => index + 1)]) {
    const { saveName, opening } = sharedOpening(game, row);
    playClassic(platform, saveName, opening);
    const replay = row && cartridgeReplay(platform.store, game, row);
    if (replay) playCartridge(platform, replay.saveName, replay.options);
  }
  return expectSound(platform);
}

test.each([GAME, { ...GAME, easy: true, notation: { marks: 'ab' } }])(
  'a mangled share code or link is refused, or is the game that was sent (%#)',
  (sent) =>
    fuzz(
      mutatedText([
        writeShareCode(sent),
        `<https://games.example/#/${sharedAddress(sent)}&from=chat>`,
        `Try ${writeShareCode(sent)} 🎯 in 10 rows`,
      ]),
      { read: readShareCode, explain: explainShare, use: (game) => expect(game).toEqual(sent), runs: 1500 },
    ),
);

const rival = { game: GAME, seconds: 83, helped: true };
const CHALLENGE = { kind: 'invitation', game: unplayed(GAME), sent: '77ed', day: '2027-01-30', rival };
const DUEL = { kind: 'duel', challenge: rival, reply: { ...rival, game: { ...GAME, guesses: ['1234'] } } };

function expectUsable(item) {
  expect([readSent(writeAddress(item)).value, readSent(writeShortForm(item)).value]).toEqual([item, item]);
  expect((item.game ?? item.reply.game).secret).toBe(GAME.secret);
  if (item.kind === 'duel') {
    expectPrintable(`${titleDuel(judge(item), null)} ${explainVerdict(judge(item), item.reply, item.challenge)}`);
  } else if (item.kind === 'invitation') {
    expectPrintable(titleInvitation(item));
    expect(isSaveName(invitedOpening(item).saveName)).toBe(true);
    // The secret is no day's, whichever day the link names.
    expect(acceptAsDaily(memoryPlatform(), item)).toBeNull();
  }
}

test.each([
  ['a message', (item) => `Beat this: ${writeShortForm(item)} 🎯`, readSent],
  ['a link', (item) => `https://games.example/#/${writeAddress(item)}`, readSent],
  ['an address', (item) => writeAddress(item).split('?')[1], (query) => readSentOptions(new URLSearchParams(query))],
])(
  'a challenge or a result that is mangled in %s is refused, or has the same secret and can be sent on',
  (_, write, read) =>
    fuzz(mutatedText([CHALLENGE, DUEL].map(write)), { read, explain: explainShare, use: expectUsable, runs: 200 }),
);

// The checksum stops mangled codes at the door, so these are signed: anyone can write one.
test('a well-signed share code of any fields is refused, or can be played from every row', () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  const notation = {
    pegs: fc.constantFrom(...PEG_STYLES),
    palette: fc.shuffledSubarray([...COLOR_IDS], { maxLength: 11 }),
    marks: fc.constantFrom(...MARK_STYLES),
  };
  const games = fc.tuple(upTo(4), fc.integer({ min: 1, max: 6 })).chain(([pegs, colors]) => {
    const code = fc.string({ unit: fc.constantFrom(...'123456'.slice(0, colors)), minLength: pegs, maxLength: pegs });
    return fc.record({
      ...Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, fc.boolean()])),
      board: fc.boolean().map((repeats) => ({ pegs, colors, repeats })),
      limit: fc.oneof(fc.constantFrom(8, 12), upTo(33)),
      easy: fc.boolean(),
      notation: fc.record(notation, { requiredKeys: [] }),
      secret: code,
      guesses: fc.array(code, { maxLength: 4 }),
    });
  });
  return fuzz(games.map(writeShareCode), {
    read: readShareCode,
    explain: explainShare,
    use: playFromEachRow,
    examples: [writeShareCode({ ...GAME, digits: true, limit: 12 })],
    runs: 600,
  });
});

test('a link may have 1,000 characters, and no more', () => {
  const link = `https://games.example/#/${sharedAddress(GAME)}&from=`;
  expect(readShareCode(link.padEnd(1000, '%25')).value).toEqual(GAME);
  expect(readShareCode(link.padEnd(1001, '%25')).error).toEqual({ code: 'too-long', limit: 1000 });
});
