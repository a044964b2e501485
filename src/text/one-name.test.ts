import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../locales/en/', import.meta.url);
const SENTENCES = readdirSync(FOLDER).flatMap((file) =>
  Object.values(JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))).filter((text) => typeof text === 'string'),
);

// The name that players see, and the others that the same thing tends to be given.
test.each([
  ['right place', /(right|wrong) hole/i],
  ['played late', /archive/i],
  ['Crack my code', /break your code/i],
  ['Play together', /Play with a friend/i],
  ['Use it', /^do it$/i],
  ['Tools', /^Menu$/],
  ['with hints', /with a hint$/],
  ['Hide', /\bmask\b/i],
  ['number game', /Codebreaker/],
  ['color', /colour|practise|analyse|\bgrey\b/i],
])('the English catalog says "%s", and not %s', (name, other) => {
  expect(SENTENCES.filter((text) => text.includes(name))).not.toEqual([]);
  expect(SENTENCES.filter((text) => other.test(text))).toEqual([]);
});
