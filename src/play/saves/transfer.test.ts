import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXPORT_LIMITS } from '../../records/export-file.ts';
import { stateOf } from '../../records/saves.ts';
import { statisticsOf } from '../../records/statistics.ts';
import { longHistory } from '../../records/testing/long-history.ts';
import { describeSave } from '../../text/saves.ts';
import { describeLeftOut } from '../../text/transfer.ts';
import { openCartridgeSession } from './cartridge-session.ts';
import { openClassicSession } from './classic-session.ts';
import { openCrack } from '../crack.ts';
import { dailyOpening } from './daily-results.ts';
import { readLog, tryReadLog } from './game-log.ts';
import { gamesUnderWay, readableSaves } from './games-under-way.ts';
import { classicSaveName } from './save-names.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { exportAll, importAll } from './transfer.ts';

const FIXTURE = readFileSync(new URL('../../records/fixtures/export-1.json', import.meta.url), 'utf8');
const NOTHING = { games: 0, saves: 0, clashes: 0, copies: [] };
const DAILY = dailyOpening('2027-01-31').saveName;
const COPY = 'classic?copy=1';

/** Two devices with one clock that always moves on, and seeds of their own. */
function devices() {
  let ticks = 0;
  return [1, 2].map((device) => {
    const platform = memoryPlatform();
    platform.now = () => platform.time + 1000 * ticks++;
    platform.fillRandom = (bytes) => void bytes.fill(device).set([ticks % 256, ticks++ >> 8]);
    return platform;
  });
}

const exportOf = async (platform) => (await exportAll(platform)).value.text;
const send = async (from, to) => (await importAll(to, await exportOf(from))).value;
const saved = (platform, name) => readableSaves(platform.store).get(name);
const movesOf = (platform, name) => stateOf(saved(platform, name)).moves;
const open = (platform, name) =>
  openClassicSession(platform, name, name === DAILY ? dailyOpening('2027-01-31').opening : {});
const keys = (platform, name, game, text, seat = 'left') =>
  expect(
    openCartridgeSession(platform, name, { game }).send([...text].map((key) => ({ type: 'key', seat, key }))).ok,
  ).toBe(true);

/** `win` stands for the secret. */
function play(platform, name, ...codes) {
  const session = open(platform, name);
  for (const code of codes) {
    session.send({ type: 'guess', code: code === 'win' ? saved(platform, name).game.state.round.secret : code });
  }
}

async function expectSettled(a, b) {
  await send(a, b);
  await send(b, a);
  expect([await send(a, b), await send(b, a)]).toEqual([NOTHING, NOTHING]);
}

describe('an export file', () => {
  test('of version 1 comes in whole, once', async () => {
    const platform = memoryPlatform();
    expect((await importAll(platform, FIXTURE)).value).toEqual({ ...NOTHING, games: 4, saves: 5 });
    expect((await importAll(platform, FIXTURE)).value).toEqual(NOTHING);
    const [again, first] = [JSON.parse(await exportOf(platform)), JSON.parse(FIXTURE)];
    expect(again.games).toEqual(first.games);
    expect(new Set(again.records)).toEqual(new Set(first.records));
  });

  test.each([
    ['damaged', FIXTURE.slice(0, -40)],
    ['damaged', FIXTURE.replace('"secret":"1234"', '"secret":"9999"')],
    ['damaged', FIXTURE.replace('"name":"solver"', '"name":"../../solver"')],
    ['newer-version', FIXTURE.replace('"version":1', '"version":3')],
    ['not-an-export', '{"version":1}'],
  ])('that is refused as %s changes nothing', async (code, text) => {
    const platform = memoryPlatform();
    expect((await importAll(platform, text)).error.code).toBe(code);
    expect(platform.texts.size + platform.logged.size).toBe(0);
  });

  test('can be imported with the longest name and the deepest record that can be stored', async () => {
    const [a, b] = devices();
    const options = { seed: '€'.repeat(1000), strict: true, guesses: 20 };
    openClassicSession(a, classicSaveName(options), options).send({ type: 'guess', code: '1122' });
    a.texts.set('settings', `{"version":1,"extra":${'['.repeat(49)}${']'.repeat(49)}}`);
    expect(await send(a, b)).toMatchObject({ saves: 1 });
    expect([...b.texts.keys()]).toEqual([...a.texts.keys()]);
  });

  test('is not written if it would be too large to import', async ({ onTestFinished }) => {
    const platform = memoryPlatform();
    await importAll(platform, FIXTURE);
    const { length } = EXPORT_LIMITS;
    onTestFinished(() => void (EXPORT_LIMITS.length = length));
    EXPORT_LIMITS.length = FIXTURE.length - 100;
    expect((await exportAll(platform)).error.code).toBe('too-much');
  });
});

describe('two devices', () => {
  test('saves with no move neither erase games nor keep them out, and carry no secret across', async () => {
    const [a, b] = devices();
    play(a, DAILY, '1111', '2222');
    openCrack(a, { saveName: 'solver' }).send({ type: 'add', guess: '1122', marks: { black: 1, white: 0 } });
    for (const name of [DAILY, 'classic']) open(b, name).send({ type: 'select', color: 3 });
    openCrack(b, { saveName: 'solver' }).send({ type: 'restart', board: { pegs: 4, colors: 8, repeats: true } });
    keys(b, 'cartridge', 7, '12');

    expect(await send(b, a)).toEqual(NOTHING);
    expect([...a.texts.keys()]).toEqual([DAILY, 'solver']);
    expect(await send(a, b)).toEqual({ ...NOTHING, saves: 2 });
    expect([movesOf(b, DAILY).length, movesOf(b, 'solver').length]).toEqual([2, 1]);
  });

  test('a game goes there and back, whichever device saved last', async () => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    await send(a, b);
    play(b, 'classic', '2222');
    open(a, 'classic').markHelped();
    expect(await send(a, b)).toEqual(NOTHING);
    expect(await send(b, a)).toEqual({ ...NOTHING, saves: 1 });
    for (const device of [a, b]) {
      expect([movesOf(device, 'classic'), saved(device, 'classic').game.helped]).toEqual([['1111', '2222'], true]);
    }
  });

  test('different games both stay, and a copy that was played on is recognised', async () => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    play(b, 'classic', '2222', '3333');
    const file = await exportOf(b);
    const { copies, ...counts } = (await importAll(a, file)).value;
    expect(counts).toEqual({ games: 0, saves: 0, clashes: 1 });
    expect(copies.map(({ name, summary }) => [name, describeSave(name, summary)])).toEqual([
      [COPY, 'Beginner, guess 3 of 10 (copy 1)'],
    ]);
    expect(gamesUnderWay(a).map(({ name }) => name)).toEqual([COPY, 'classic']);

    play(a, COPY, '4444');
    expect((await importAll(a, file)).value).toEqual(NOTHING);
    expect(await send(a, b)).toMatchObject({ saves: 1, clashes: 1 });
    expect([movesOf(b, 'classic'), movesOf(b, COPY)]).toEqual([['2222', '3333', '4444'], ['1111']]);
    await expectSettled(a, b);

    play(a, COPY, 'win');
    open(a, COPY).newGame();
    expect((await importAll(a, file)).value).toEqual(NOTHING);
  });

  test('an older deal of the same seed is kept beside the newer', async () => {
    const [a, b] = devices();
    const [first, second] = [a, b].map((device) => openClassicSession(device, 'classic?seed=x', { seed: 'x' }));
    first.newGame();
    first.send({ type: 'guess', code: '1111' });
    second.send({ type: 'guess', code: '1111' });
    await send(b, a);
    expect(['classic?seed=x', COPY].map((name) => saved(a, name).game.setup.deal ?? 1)).toEqual([2, 1]);
  });

  test('a finished daily code takes the day, and the other try becomes a copy that counts for nothing', async () => {
    const [a, b] = devices();
    play(a, DAILY, '1111');
    play(b, DAILY, '2222', 'win');
    expect((await send(b, a)).copies).toMatchObject([{ name: COPY, summary: { copiedDate: '2027-01-31', moves: 1 } }]);
    expect([open(a, DAILY).screen().status, saved(a, COPY).game.origin]).toEqual(['won', 'replay']);
    await expectSettled(a, b);
    expect(await readLog(a)).toHaveLength(1);
  });

  test('a copy of a daily code that was played on does not take the day back home', async () => {
    const [a, b] = devices();
    play(a, DAILY, '1111');
    play(b, DAILY, '2222');
    await send(b, a);
    play(a, COPY, '3333');
    await expectSettled(a, b);
    expect([movesOf(b, DAILY), saved(b, DAILY).game.origin]).toEqual([['2222'], 'daily']);
  });

  test.each([
    ['went on from it', ['win'], []],
    ['took another way', ['2222', 'win'], ['3333']],
  ])('a game that was finished on a device that %s sets no record here', async (_, there, here) => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    await send(a, b);
    play(b, 'classic', ...there);
    open(b, 'classic').newGame();
    play(a, 'classic', ...here);
    a.time += 86_400_000;
    open(a, 'classic').send({ type: 'select', color: 2 });
    await send(b, a);
    expect([movesOf(a, 'classic'), saved(a, 'classic').game.origin]).toEqual([['1111', ...here], 'replay']);
  });

  test('nor does it when it arrives on the device that finished it', async () => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    await send(a, b);
    play(b, 'classic', 'win');
    play(a, 'classic', '3333');
    await send(a, b);
    expect([movesOf(b, 'classic'), saved(b, 'classic').game.origin]).toEqual([['1111', '3333'], 'replay']);
  });

  test('an old game that had the same secret and opening by chance spoils nothing', async () => {
    const [a, b] = devices();
    a.time += 60 * 86_400_000;
    play(a, 'classic', '1111');
    const { secret } = saved(a, 'classic').game.state.round;
    const old = openClassicSession(b, 'classic?secret=1', { secret });
    for (const code of ['1111', secret]) old.send({ type: 'guess', code });
    expect(await send(b, a)).toMatchObject({ games: 1 });
    expect(saved(a, 'classic').game.origin).toBe('dealt');
  });

  test('a game that was helped here and finished there is logged as helped, once', async () => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    await send(a, b);
    open(a, 'classic').markHelped();
    play(b, 'classic', 'win');
    await send(b, a);
    expect(open(a, 'classic').screen().status).toBe('won');
    expect(await readLog(a)).toMatchObject([{ helped: true }]);
  });

  test.each([
    ['a secret', 3, '123#', 'right'],
    ['stacks', 19, '*3#', 'left'],
    ['a score', 19, '*1#*1#5', 'left'],
  ])('a Cartridge with %s and no move has something to lose', async (_, game, typed, seat) => {
    const [a, b] = devices();
    keys(a, 'cartridge', game, typed, seat);
    keys(b, 'cartridge', 7, '1122#');
    expect((await send(b, a)).copies).toMatchObject([{ name: 'cartridge?copy=1', summary: { game: 7, moves: 1 } }]);
    expect((await send(a, b)).copies).toMatchObject([{ summary: { game } }]);
    await expectSettled(a, b);
  });

  test('a copy of a series is recognised after its next game has begun', async () => {
    const [a, b] = devices();
    keys(a, 'cartridge', 7, '1122#');
    keys(b, 'cartridge', 1, '111#');
    const file = await exportOf(b);
    await importAll(a, file);
    keys(a, 'cartridge?copy=1', 1, `${saved(a, 'cartridge?copy=1').game.state.match.secret}#1`);
    expect((await importAll(a, file)).value).toEqual(NOTHING);
    await send(a, b);
    expect(saved(b, 'cartridge').game.state.series.finished).toBe(1);
  });

  test('a series that was played on is not imported again, and a shorter one is not taken for its start', async () => {
    const [a, b] = devices();
    keys(a, 'cartridge', 19, '*1#*1#');
    const file = await exportOf(a);
    await importAll(b, file);
    keys(a, 'cartridge', 19, '5');
    openCartridgeSession(a, 'cartridge').send([{ type: 'reset' }]);
    keys(a, 'cartridge', 19, '*2#*2#');
    keys(b, 'cartridge', 19, '5*1#5');
    expect((await importAll(b, file)).value).toEqual(NOTHING);
    expect(await send(a, b)).toMatchObject({ clashes: 1 });
    await expectSettled(a, b);
  });

  test('whatever is played and sent, no guess is lost and the exchange settles', () => {
    const action = fc.record({
      side: fc.nat(1),
      name: fc.constantFrom('classic', DAILY, COPY),
      act: fc.constantFrom('1111', '2222', 'win', 'new', 'send', 'send'),
    });
    const lines = async (platform) => [
      ...[...readableSaves(platform.store).values()]
        .map(stateOf)
        .map((game) => `${game.startKey.slice(-4)} ${game.moves}`),
      ...(await readLog(platform)).map(({ round }) => `${round.secret} ${round.guesses}`),
    ];
    const property = fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 20 }), async (actions) => {
      const both = devices();
      for (const { side, name, act } of actions) {
        const [from, to] = [both[side], both[1 - side]];
        if (act === 'send') {
          const before = [...(await lines(from)), ...(await lines(to))].filter((line) => !line.endsWith(' '));
          await send(from, to);
          const after = await lines(to);
          expect(before.filter((line) => !after.some((kept) => kept.startsWith(line)))).toEqual([]);
          expect(await send(from, to)).toEqual(NOTHING);
        } else if (act === 'new' && name !== DAILY) open(from, name).newGame();
        else if (act === 'win' ? saved(from, name) : act !== 'new') play(from, name, act);
      }
      await expectSettled(...both);
    });
    return fc.assert(property, { numRuns: 60 });
  });
});

describe('trouble with the store', () => {
  test('a backup restores what is emptied or damaged, and leaves what a newer version wrote', async () => {
    const platform = memoryPlatform({ classic: '{"vers', solver: '{"version":3}', settings: '' });
    const [emptied, cut, newer] = JSON.parse(FIXTURE).games.map(({ id }) => id);
    platform.logged.set(emptied, '').set(cut, '{"version":1,').set(newer, '{"version":3}');
    const report = (await importAll(platform, FIXTURE)).value;
    expect(report).toMatchObject({ games: 3, saves: 4, copies: [{ name: 'solver?copy=1' }] });
    expect(platform.troubles).toMatchObject([{ code: 'unread-games', count: 1 }, { code: 'set-aside' }]);
    expect(await readLog(platform)).toHaveLength(3);
    expect([platform.logged.get(newer), platform.texts.get('solver')]).toEqual(['{"version":3}', '{"version":3}']);
    expect(platform.texts.get('settings')).toContain('dark');
  });

  test('an import that stops halfway says what it added, and the next adds the rest', async () => {
    const platform = memoryPlatform();
    const { add } = platform.log;
    platform.log.add = (entries) => add(entries.slice(0, 7)).then(() => Promise.reject(new Error('full')));
    expect((await importAll(platform, longHistory(20))).error).toMatchObject({ code: 'stopped', added: { games: 7 } });
    platform.log.add = add;
    expect((await importAll(platform, longHistory(20))).value.games).toBe(13);
  });

  test('an export says what it left out', async () => {
    const platform = memoryPlatform({ classic: '{', 'classic.set-aside-1': '{', notes: '{}' });
    platform.logged.set('a', '{"version":3}');
    expect(describeLeftOut((await exportAll(platform)).value.leftOut)).toBe(
      '1 past game cannot be read, and was left out. One comes from a newer Code Breaker (format 3). ' +
        '1 save cannot be read, and was left out: "classic". A save is damaged: it is not complete JSON.',
    );
  });

  test('a log that cannot be opened is not taken for an empty one', async () => {
    const platform = memoryPlatform();
    platform.failing.log = true;
    expect((await tryReadLog(platform)).error.code).toBe('log-unavailable');
    expect((await exportAll(platform)).error.code).toBe('unavailable');
    expect((await importAll(platform, FIXTURE)).error.code).toBe('unavailable');
  });
});

describe('records after an import', () => {
  const figures = async (platform) => statisticsOf(await readLog(platform), platform.today())[0];

  test('moves that are made while it runs are kept', async () => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    const importing = importAll(b, await exportOf(a));
    play(b, 'classic', '2222', '3333');
    expect((await importing).value.copies).toHaveLength(1);
    expect([movesOf(b, 'classic'), movesOf(b, COPY)]).toEqual([['2222', '3333'], ['1111']]);
  });

  test('a game that is finished on both devices counts once, as it first ended', async () => {
    const [a, b] = devices();
    play(a, 'classic', '1111');
    await send(a, b);
    play(a, 'classic', ...Array(9).fill('1111'));
    play(b, 'classic', 'win');
    await expectSettled(a, b);
    expect([await figures(a), await figures(b)]).toMatchObject(Array(2).fill({ played: 1, won: 0 }));
  });

  test('so does a Cartridge game that was dealt but not begun', async () => {
    const [a, b] = devices();
    const secretOn = (platform) => saved(platform, 'cartridge').game.state.match.secret;
    keys(a, 'cartridge', 1, '***');
    keys(a, 'cartridge', 1, `${secretOn(a)}#1`);
    await send(a, b);
    for (const platform of [a, b]) keys(platform, 'cartridge', 1, `${secretOn(platform)}#`);
    await send(a, b);
    expect((await figures(b)).played).toBe(2);
  });

  test('a hint in a game with no secret marks no other game that began alike', async () => {
    const [a, b] = devices();
    const opening = { adversary: true, guesses: 2 };
    const helped = openClassicSession(b, 'classic', opening);
    helped.send({ type: 'guess', code: '1122' });
    helped.markHelped();
    const honest = openClassicSession(a, 'classic', opening);
    for (const code of ['1122', '3344']) honest.send({ type: 'guess', code });
    await send(a, b);
    expect(await figures(b)).toMatchObject({ played: 1, helped: 0 });
  });

  test('a hint in one try at the daily code marks the other', async () => {
    const [a, b] = devices();
    play(a, DAILY, '1122');
    open(a, DAILY).markHelped();
    play(b, DAILY, '1234');
    await send(a, b);
    expect(saved(b, DAILY).game.helped).toBe(true);
  });
});
