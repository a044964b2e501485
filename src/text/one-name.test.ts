import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../locales/en/', import.meta.url);
const SENTENCES = readdirSync(FOLDER).flatMap((file) =>
  Object.values(JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))).filter((text) => typeof text === 'string'),
);

// The name that players see, and the others that the same thing tends to be given.
test.each([
  ['right place', /(right|wrong) hole/i],
  ['black', /\bdark if\b/],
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

const LANGUAGES = readdirSync(new URL('..', FOLDER), { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(LANGUAGES.map(({ name }) => name))('in %s, buttons that do different things are named apart', (language) => {
  const read = (area) => JSON.parse(readFileSync(new URL(`../${language}/${area}.json`, FOLDER), 'utf8'));
  const [app, game, puzzles] = ['app', 'game-page', 'puzzles-page'].map(read);
  const names = [app.help, game.hint, puzzles.worksheetClue, game.undo, puzzles.previousStep];
  expect([...new Set(names)]).toEqual(names);
  expect(puzzles.courseButton).not.toContain(`{${app.home}}`);
});
