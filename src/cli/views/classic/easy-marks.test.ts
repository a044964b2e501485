import { expect, test } from 'vitest';
import { memoryPlatform } from '../../../play/testing/memory-platform.ts';
import { KEY, openScreen } from '../../testing/screen.ts';

const HUGE = { pegs: 10, colors: 10, repeats: true };
const open = (opening) => openScreen((places) => places.classic({ saveName: 'classic', opening }));

test('the level menu switches easy marks on, and each peg then has a sign that needs no color', async () => {
  const { press } = open({ seed: 'abc' });
  await press('l10\r', /Each hole gets its\s+own mark/);
  await press('?', /✓ if[^]*↔ if its color[^]*× for a/);
  await open({ secret: '1123', easy: true }).press(
    '3111\r',
    /✓ right +↔ elsewhere +× miss[^]*\(3\)↔ +\(1\)✓ +\(1\)↔ +\(1\)×[^]*Elsewhere, right, elsewhere, miss\./,
  );
});

test('a strict refusal names the hole whose mark would differ', async () => {
  const { press } = open({ secret: '1123', easy: true, strict: true });
  await press('3111\r1213\r', /hole 2 of 3111 would be marked\s+"elsewhere", not\s+"right"/);
});

test('ten pegs, ten colors and thirty rows fit 80 by 24', async () => {
  const { press } = open({ board: HUGE, guesses: 30, secret: '1234567890' });
  const screen = await press('0123456789\r'.repeat(29), /Guesses left +1[^]*29 +0 +10 +\(0\) \(1\).*\(9\)/);
  expect(screen).toMatch(/\(0\) purple/);
  await press('1234567890\r', /30 +10 +0 [^]*cracked it in 30 guesses/);
});

test('the adversary is refused on a board that is too large, and the game goes on', async () => {
  const { press } = open({ board: HUGE, seed: 'abc' });
  await press('1234567890\rl9\r', /The largest that\s+would\s+work\s+is\s+6x10/);
  await press(KEY.down, /Guesses left +9/);
});

test('break calls a count an estimate if there was no time to finish it', async () => {
  const platform = memoryPlatform();
  const runTask = (name, input, ...rest) => platform.runTask(name, { ...input, seconds: 0 }, ...rest);
  const { press } = openScreen((places) => places.crack({ saveName: 'solver', board: HUGE }), { ...platform, runTask });
  await press('23\r', /About [\d,]+ codes still fit the clues \(an estimate\)/);
});

test('in break, X gives a count of ten', async () => {
  const { press } = openScreen((places) => places.crack({ saveName: 'solver', board: HUGE }));
  await press('g1234567890', 'X is 10.');
  await press('x\r', /\(9\) \(0\) +10 +0/);
});
