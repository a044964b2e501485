import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkNamedRecord, readExport } from '../../records/export-file.ts';
import { readLoggedGame } from '../../records/read-log.ts';
import { writeAddress } from '../../records/invitation.ts';
import { writeRecord } from '../../records/record.ts';
import { isSaveName, readSave } from '../../records/saves.ts';
import { DEFAULT_SETTINGS, readSettings } from '../../records/settings.ts';
import { isNotation } from '../../rules/notation.ts';
import { expectPrintable, fuzz, fuzzJson, mutatedJson } from '../../rules/testing/fuzz.ts';
import { describeDay, describeStreak } from '../../text/days.ts';
import { explainRecord } from '../../text/records.ts';
import { openCalendar } from '../calendar.ts';
import { challengeOnDay } from '../challenge.ts';
import { whenIdle } from '../controller.ts';
import { toShared } from '../shared-games.ts';
import { OUT_OF_VIEW } from '../testing/controllers.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { expectSound, playSave } from '../testing/play-on.ts';
import { importAll } from './transfer.ts';

const fixture = (name, version = 1) =>
  JSON.parse(readFileSync(new URL(`../../records/fixtures/${name}-${version}.json`, import.meta.url)));
const [exported, ...newerExports] = [fixture('export'), fixture('export', 2), fixture('live-games', 2)];
const exportedAs = (pattern) => exported.records.filter(({ name }) => pattern.test(name)).map(({ record }) => record);
const explain = (refusal) => explainRecord(refusal, { subject: 'save' });
const loggedGames = exported.games.map((game) => ({ version: 1, ...game }));
const fuzzRecords = (examples, read, use) => fuzzJson(examples, { read, use, explain });

const dailyGame = loggedGames.find(({ origin }) => origin === 'daily');
const { board, secret, guesses } = dailyGame.round;
const solvedPuzzle = { board, secret, guesses: guesses.slice(0, -1), grade: 2, wrong: 1, day: dailyGame.date };
/** Easy marks, live games, a day from the archive and a puzzle. */
const newerGames = [
  ...newerExports.flatMap(({ games }) => games),
  { ...dailyGame, late: true },
  { ...dailyGame, origin: 'dealt', date: undefined, round: undefined, puzzle: solvedPuzzle },
].map((game) => JSON.parse(writeRecord({ ...game, version: 2 })));

test.each([
  ['classic', [fixture('classic'), ...exportedAs(/^(classic|daily)/)]],
  ['cartridge', [fixture('cartridge'), ...exportedAs(/^cartridge/), codebreakerSave()]],
  ['solver', exportedAs(/^solver/)],
  ['classic', [fixture('classic', 2)]],
  ['cartridge', [fixture('cartridge', 2)]],
])('a mangled %s save is refused, or can be played on and saved again (%#)', (name, examples) =>
  fuzzRecords(
    examples,
    (text) => readSave(name, text),
    (_, text) => {
      const platform = memoryPlatform({ [name]: text });
      playSave(platform, name);
      return expectSound(platform);
    },
  ),
);

function codebreakerSave() {
  const { setup, ...rest } = fixture('cartridge');
  const moves = [...'123#4'].map((key) => ({ type: 'key', seat: 'left', key }));
  return { ...rest, setup: { ...setup, game: 1, deals: 4, series: { ...setup.series, stacks: null } }, moves };
}

test.each([
  [1, loggedGames],
  [2, newerGames],
])('a mangled log entry of version %i is refused, or can be counted and shared', (_, examples) =>
  fuzzRecords(examples, readLoggedGame, ({ id }, text) => {
    const platform = memoryPlatform();
    platform.logged.set(id, text);
    return expectSound(platform);
  }),
);

const NEWER_SETTINGS = {
  version: 1,
  language: 'ar',
  vibration: false,
  notation: { pegs: 'digits', palette: ['pink', 'blank'], marks: 'ab' },
};

test('mangled settings are refused, or are whole and can be saved again', () =>
  fuzzRecords([fixture('settings'), ...exportedAs(/^settings/), NEWER_SETTINGS], readSettings, (settings) => {
    // A setting that has no default, such as the notation, may be left out.
    expect(Object.keys({ ...DEFAULT_SETTINGS, ...settings })).toEqual(Object.keys(DEFAULT_SETTINGS));
    for (const [name, usual] of Object.entries(DEFAULT_SETTINGS)) {
      if (usual !== undefined) expect(typeof settings[name]).toBe(typeof usual);
    }
    expect(isNotation(settings.notation ?? {})).toBe(true);
    expect(readSettings(writeRecord(settings)).value).toEqual(settings);
  }));

test('a mangled export changes nothing, or brings games that can all be played on', () =>
  fuzz(mutatedJson([exported, ...newerExports]), {
    async read(text) {
      const platform = memoryPlatform();
      const report = await importAll(platform, text);
      if (!report.ok) expect(platform.texts.size + platform.logged.size).toBe(0);
      return { ...report, value: platform };
    },
    explain,
    use(platform) {
      for (const name of platform.store.names().filter(isSaveName)) playSave(platform, name);
      return expectSound(platform);
    },
    runs: 500,
  }));

test('whatever becomes of the list of days or of a kept challenge, the calendar opens and nothing is overwritten', () => {
  const { date, round } = dailyGame;
  const rival = { game: toShared(dailyGame), seconds: 9, helped: false };
  const address = writeAddress({ kind: 'invitation', game: { ...rival.game, guesses: [] }, day: date, rival });
  const names = [`daily-results-${date.slice(0, 4)}`, `daily-challenge-${date}`];
  return fc.assert(
    fc.asyncProperty(mutatedJson([{ version: 1, games: [dailyGame], address }]), async (text) => {
      const platform = memoryPlatform(Object.fromEntries(names.map((name) => [name, text])));
      platform.logged.set(dailyGame.id, JSON.stringify(dailyGame));
      const calendar = openCalendar(platform, { date });
      const { selected, streak } = await whenIdle(calendar);
      calendar.send(OUT_OF_VIEW);
      expectPrintable(`${describeDay(selected)} ${describeStreak(streak)}`);
      // The log has that day, so it cannot be played again.
      expect(['won', 'lost']).toContain(selected.status);
      expect(challengeOnDay(platform, date)?.game.secret ?? round.secret).toBe(round.secret);
      expect([...platform.texts.values()]).toContain(text);
    }),
  );
});

const READERS = [
  ...['classic', 'cartridge', 'settings'].map((name) => [name, fixture(name), (text) => checkNamedRecord(name, text)]),
  ['solver', exportedAs(/^solver/)[0], (text) => readSave('solver', text)],
  ['log entry', loggedGames[0], readLoggedGame],
].map((reader) => [...reader, 5_000_000]);
READERS.push(['export', exported, readExport, 120_000_000]);

test.each(READERS)('%s: a record is read up to its limit, and no further', (_, example, read, limit) => {
  expect(read(JSON.stringify(example).padEnd(limit)).ok).toBe(true);
  expect(read(JSON.stringify(example).padEnd(limit + 1)).error).toEqual({ code: 'too-large', limit });
});

test.each(READERS)(
  '%s: a record that nests too deeply or holds too many parts is refused',
  (_, example, read, limit) => {
    const withExtra = (json) => read(`{"extra":${json},${JSON.stringify(example).slice(1)}`);
    expect(withExtra(JSON.stringify('\\"'.padEnd(100, '['))).ok).toBe(true);
    expect(withExtra('['.repeat(100_000) + ']'.repeat(100_000)).error.code).toBe('damaged');
    expect(withExtra(`[${'{},'.repeat(limit / 20)}0]`).error.code).toBe('damaged');
  },
);

test.each([
  ['a day that no calendar has', { date: '2027-02-30' }],
  ['a daily code on the Cartridge', { game: 7 }],
])('a log entry with %s is damaged', (_, change) => {
  expect(readLoggedGame(JSON.stringify({ ...dailyGame, ...change })).error.code).toBe('damaged');
});

test('only the daily code of a date can be imported under that date', () => {
  const [daily] = exportedAs(/^daily/);
  expect(readSave('daily?date=2027-01-31', JSON.stringify(daily)).ok).toBe(true);
  expect(readSave('daily?date=2027-02-01', JSON.stringify(daily)).ok).toBe(false);
  expect(readSave('daily?date=2027-01-31', JSON.stringify(fixture('classic'))).ok).toBe(false);
});

test('a Cartridge save holds one game, not the start of the next', () => {
  const [finished] = exportedAs(/^cartridge/);
  const moves = [...finished.moves, { type: 'key', seat: 'left', key: '1' }];
  expect(readSave('cartridge', JSON.stringify({ ...finished, moves, endedAt: null })).error.code).toBe('damaged');
});
