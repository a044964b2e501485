// Easy marks, large boards and notation, from the first move to the other device.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { screen } from '../../games/classic/screen.ts';
import { readClassicSave, writeClassicSave } from '../../records/classic-save.ts';
import { withId } from '../../records/log.ts';
import { readLoggedGame } from '../../records/read-log.ts';
import { readShareCode, writeShareCode } from '../../records/share-code.ts';
import { statisticsOf } from '../../records/statistics.ts';
import { describeLogged } from '../../text/statistics.ts';
import { openClassic } from '../classic.ts';
import { sharedOpening, toShared } from '../shared-games.ts';
import { act, guesses } from '../testing/controllers.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { readClassicAddress } from './classic-address.ts';
import { readLog } from './game-log.ts';
import { exportAll, importAll } from './transfer.ts';

const fixture = (name) => readFileSync(new URL(`../../records/fixtures/${name}-2.json`, import.meta.url), 'utf8');
const HUGE = { pegs: 10, colors: 10, repeats: true };
const NOTATION = { palette: ['pink', 'blank'], marks: 'ab' };

const open = (platform, opening = {}) => openClassic(platform, { saveName: 'classic', opening });

async function play(opening, ...codes) {
  const platform = memoryPlatform();
  return { platform, view: await act(open(platform, opening), ...guesses(...codes)) };
}

test('a version 2 save: easy marks from the adversary, in own colors', () => {
  const game = readClassicSave(fixture('classic')).value;
  expect(screen(game.state)).toMatchObject({
    rows: [{ marks: '----' }, { marks: '--WW', white: 2 }],
    easy: true,
    notation: { palette: ['pink', 'blank'] },
  });
  expect(JSON.parse(writeClassicSave(game))).toEqual(JSON.parse(fixture('classic')));
});

test.each([
  [',"marks":"--WW"', ''],
  ['--WW', 'W--B'],
  ['--WW', '--WWW'],
  ['"pegs":4,"colors":6', '"pegs":10,"colors":10'],
])('that save with %s changed to %s is damaged', (from, to) => {
  expect(readClassicSave(fixture('classic').replace(from, to)).error.code).toBe('damaged');
});

test('a notation that is not known costs no game', () => {
  expect(screen(readClassicSave(fixture('classic').replace('pink', 'mauve')).value.state).notation).toEqual({});
});

test('a version 2 export: a finished easy game, and a game on 10x10', async () => {
  const platform = memoryPlatform();
  expect((await importAll(platform, fixture('export'))).value).toMatchObject({ games: 1, saves: 1 });
  const { saveName, opening } = readClassicAddress(new URLSearchParams('board=10x10&guesses=30')).value;
  expect(openClassic(platform, { saveName, opening }).view().screen).toMatchObject({ guessesLeft: 29, board: HUGE });
  expect(statisticsOf(await readLog(platform), platform.date).map(({ key }) => key)).toEqual(['classic 4x6 easy']);
});

test('a version 2 export of live games: a duel as its setter, Nim that was resigned, and a party', async () => {
  const platform = memoryPlatform();
  expect((await importAll(platform, fixture('live-games'))).value).toMatchObject({ games: 3 });
  expect((await readLog(platform)).map(describeLogged).sort()).toEqual([
    '2nd of 2, in 2 guesses',
    'Lost with your secret',
    'Won',
  ]);
  expect(JSON.parse((await exportAll(platform)).value.text)).toEqual(JSON.parse(fixture('live-games')));
});

test.each([
  [1, { secret: '1123', easy: false }],
  [1, { secret: '112345', board: { ...HUGE, pegs: 6 }, guesses: 20 }],
  [1, { secret: '1123', notation: NOTATION }],
  [2, { secret: '1123', easy: true }],
  [2, { secret: '1123', guesses: 21 }],
  [2, { secret: '1123456', board: { ...HUGE, pegs: 7 } }],
])('the save, the finished game and the export are of version %i with %j', async (version, opening) => {
  const { platform } = await play(opening, opening.secret);
  const texts = [platform.texts.get('classic'), ...platform.logged.values(), (await exportAll(platform)).value.text];
  expect(texts.map((text) => JSON.parse(text).version)).toEqual([version, version, version]);
});

test('easy marks have their own statistics; a notation changes neither those nor the id', async () => {
  const openings = [{}, { notation: NOTATION }, { easy: true }];
  const plays = await Promise.all(openings.map((opening) => play({ ...opening, secret: '1123' }, '1123')));
  const [usual, noted, easy] = plays.map(({ view }) => view.finished);
  expect([noted.id === usual.id, easy.id === usual.id]).toEqual([true, false]);
  expect(statisticsOf([usual, noted, easy], '2027-01-31')).toMatchObject([
    { key: 'classic 4x6', played: 2 },
    { key: 'classic 4x6 easy', played: 1 },
  ]);
});

test('a replay from a share code has the marks and the notation of the game', async () => {
  const { view } = await play({ secret: '1123', easy: true, notation: NOTATION }, '3111', '1123');
  const shared = readShareCode(writeShareCode(toShared(view.finished))).value;
  expect(openClassic(memoryPlatform(), sharedOpening(shared, 2)).view().screen).toMatchObject({
    rows: [{ guess: '3111', marks: 'WBW-' }],
    notation: NOTATION,
  });
});

test('an import does not take an easy game for the same game without easy marks', async () => {
  const here = await play({ secret: '1123' }, '3111');
  const there = await play({ secret: '1123', easy: true }, '3111', '2222');
  const { value } = await importAll(here.platform, (await exportAll(there.platform)).value.text);
  expect(value.copies).toMatchObject([{ name: 'classic?copy=1', summary: { rules: { easy: true } } }]);
  expect(open(here.platform).view().screen).toMatchObject({ easy: false, guessesLeft: 9 });
});

test('with easy marks a strict guess must fit each hole, and not only the counts', async () => {
  const { view } = await play({ secret: '1123', easy: true, strict: true }, '3111', '1213');
  expect(view.news.refusal).toMatchObject({ code: 'breaks-clue', instead: { marks: 'WWB-' } });
});

test('the next game keeps easy marks, and digits go with the board of Bulls and Cows', async () => {
  const game = open(memoryPlatform(), { easy: true, board: { pegs: 4, colors: 10, repeats: false } });
  expect(game.view().screen.notation).toEqual({ pegs: 'digits' });
  const { screen } = await act(game, { type: 'new-game', rules: { board: HUGE } });
  expect([screen.easy, screen.notation]).toEqual([true, {}]);
});

test('a board too large for the adversary is refused before the game is given up', async () => {
  const game = open(memoryPlatform(), { adversary: true });
  const view = await act(game, ...guesses('1122'), { type: 'new-game', rules: { board: HUGE } });
  expect(view).toMatchObject({ confirmation: null, news: { refusal: { code: 'too-large-for-adversary' } } });
  expect(view.screen.rows).toHaveLength(1);
});

test('a finished game or a share code cannot bring the adversary to such a board', () => {
  const round = {
    board: HUGE,
    limit: 1,
    strict: false,
    adversary: true,
    secret: '1111111111',
    guesses: ['1111111111'],
  };
  const game = withId({ endedAt: 1, elapsed: 0, origin: 'dealt', helped: false, round });
  expect(readLoggedGame(JSON.stringify({ version: 2, ...game })).error.fault).toBe('badGame');
  expect(readShareCode(writeShareCode({ ...round, digits: false, race: false })).ok).toBe(false);
});
