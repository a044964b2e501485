import { expect, test } from 'vitest';
import { readLanguages } from './catalogs.js';
import { checkLanguage, faultsIn } from './check-languages.js';

const PEGS = '{n, plural, one {# peg} other {# pegs}}';
const SEAT = '{seat, select, left {Left} other {Right}}';

test.each([
  ['ru', PEGS, '{n, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}}'],
  ['ru', PEGS, 'Фишек: {n, number}'],
  ['ja', PEGS, '{n, plural, other {# 個}}'],
  ['de', PEGS, '{n, plural, =1 {ein Stift} other {# Stifte}}'],
  ['de', SEAT, 'Spieler'],
])('in %s, %s may become %s', (language, english, message) => {
  expect(faultsIn(message, english, language)).toEqual([]);
});

test.each([
  ['ru', PEGS, '{n, plural, one {# фишка} few {# фишки} other {# фишек}}', 'lacks the plural form "many"'],
  ['de', PEGS, '{n, plural, other {# Stifte}}', 'lacks the plural form "one"'],
  ['ru', PEGS, '{n, plural, one {фишка} few {# фишки} many {# фишек} other {# фишки}}', 'is for 21 too'],
  ['ja', PEGS, '{n, plural, one {# 個} other {# 個}}', 'no plural form "one"'],
  ['de', PEGS, '{n, plural, one {# Stift}}', '"other"'],
  ['de', PEGS, 'Stifte', '{n} is never shown'],
  ['de', 'Hello', 'Hallo {name}', 'no argument {name}'],
  ['de', '{name}', '{name, number}', 'may be text'],
  ['de', SEAT, '{seat, select, links {Links} other {Rechts}}', 'no case "links"'],
  ['de', '<a>Go</a>', 'Los', 'tags'],
  ['de', 'Hello', 'Hallo {', 'braces'],
  ['de', '{name}', '{name name}', 'col 7'],
  ['fr', '{name}', "d'{name} et {name}", 'apostrophe'],
])('in %s, %s may not become %s', (language, english, message, fault) => {
  expect(faultsIn(message, english, language)).toEqual([expect.stringContaining(fault)]);
});

test.each(Object.entries(readLanguages()).slice(1))('the catalog of %s has no fault', (language, facts) => {
  expect(checkLanguage(language).faults).toEqual([]);
  expect(Object.keys(facts)).toEqual(Object.keys(readLanguages().en));
});
