import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { screen as cartridgeScreen } from '../games/cartridge/screen.ts';
import { screen as classicScreen } from '../games/classic/screen.ts';
import { readCartridgeSave, writeCartridgeSave } from './cartridge-save.ts';
import { readClassicSave, writeClassicSave } from './classic-save.ts';
import { DEFAULT_SETTINGS, readSettings } from './settings.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}-1.json`, import.meta.url), 'utf8');
const READERS = { classic: readClassicSave, cartridge: readCartridgeSave, settings: readSettings };

test('a version 1 Classic save: two guesses and half a row', () => {
  const game = readClassicSave(fixture('classic')).value;
  expect(classicScreen(game.state)).toMatchObject({
    rows: [
      { black: 1, white: 1 },
      { black: 0, white: 2 },
    ],
    entry: '13__',
    held: [1],
    crossed: [6],
  });
  expect(JSON.parse(writeClassicSave(game))).toEqual(JSON.parse(fixture('classic')));
});

test('a version 1 Cartridge save: the fourth game of a series', () => {
  const game = readCartridgeSave(fixture('cartridge')).value;
  expect(cartridgeScreen(game.state)).toMatchObject({ left: 2, right: 1, stacks: [0, 4, 4], cursor: 1, tv: 'bw' });
  expect(JSON.parse(writeCartridgeSave(game))).toEqual(JSON.parse(fixture('cartridge')));
});

test('version 1 settings, with defaults for what is missing', () => {
  expect(readSettings(fixture('settings')).value).toMatchObject({
    theme: 'dark',
    sound: false,
    quickFill: true,
    maskSecret: true,
    stellaKeys: true,
  });
  expect(readSettings('{"version":1}').value).toEqual(DEFAULT_SETTINGS);
});

test.each([
  ['classic', '"2111"', '"2117"'],
  ['classic', '"1122"', '"1234"'],
  ['classic', '"pegs":4', '"pegs":9'],
  ['classic', '13__', '13_'],
  ['classic', '13__', '17__'],
  ['classic', '41500', '-1'],
  ['cartridge', '"game":13', '"game":21'],
  ['cartridge', '"take":1', '"take":6'],
  ['cartridge', '"abc"', '""'],
  ['cartridge', '[3,4,5]', '[3,4,9]'],
  ['cartridge', '"game":13', '"game":17'],
  ['cartridge', '"starter":"left"', '"starter":"right"'],
  ['settings', 'dark', 'pink'],
  ['settings', '"version":1', '"version":0'],
  ['settings', '}', ''],
])('a %s record with %s changed to %s is damaged', (name, from, to) => {
  expect(READERS[name](fixture(name).replace(from, to)).error.code).toBe('damaged');
});

test('a record over 5,000,000 characters is not read', () => {
  expect(readSettings(fixture('settings').padEnd(5_000_001)).error.code).toBe('too-large');
});
