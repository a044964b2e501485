import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealSecret } from '../rules/seed.ts';
import { jsonLines, launch, run, scratchFolder } from './testing/command.ts';

async function screens(commandLine, input) {
  const { status, stdout, stderr } = await run([...commandLine.split(' '), '--json'], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout);
}

test('Classic prints the opening screen, then one for each line that is not blank', async () => {
  const first = { guess: '1122', black: 1, white: 1 };
  const playing = { status: 'playing', guessesLeft: 9, rows: [first], secret: null, refused: null };
  const won = {
    ...playing,
    status: 'won',
    guessesLeft: 8,
    rows: [first, { guess: '1234', black: 4, white: 0 }],
    secret: '1234',
  };
  expect(await screens('classic --secret 1234', '1122\n \n7111\nbl\n123\nx\n1234\n1111')).toEqual([
    { ...playing, guessesLeft: 10, rows: [] },
    playing,
    ...['color-out-of-range', 'ambiguous-color', 'wrong-length', 'unknown-color'].map((refused) => ({
      ...playing,
      refused,
    })),
    won,
    { ...won, refused: 'game-over' },
  ]);
});

const FORMS = '\uFEFF2348\r\n2 3 4 8\r\n 2,3,4,8\t\r\n"White Red Blue Gray"\r\nWHITE, red, blu, grey\r\nw r blu gra';

test.each([
  ['UTF-8', Buffer.from(FORMS)],
  ['UTF-16, as Windows PowerShell saves it', Buffer.from(FORMS, 'utf16le')],
])('a code is read in every form, from %s', async (_, input) => {
  const { rows } = (await screens('classic --level Advanced --secret 1111', input)).at(-1);
  expect(rows.map(({ guess }) => guess)).toEqual(Array(6).fill('2348'));
});

test('a seed deals the secret that the rules deal, and the last guess ends the game', async () => {
  const secret = dealSecret('abc', { pegs: 5, colors: 8, repeats: false });
  const shown = await screens('classic --board 5x8 --no-repeats --guesses 1 --seed abc', '11234\n12345');
  expect(shown.slice(1)).toMatchObject([{ refused: 'repeated-color' }, { status: 'lost', secret }]);
});

test('the Cartridge takes switches and keys, and a word is all or nothing', async () => {
  const shown = await screens('cartridge', 'L1\nSELECT select A bw reset\nR12\nR37 b\nR3#\nL132#\nhello\nL123#');
  expect(shown[0]).toMatchObject({ game: 1, tv: 'color', phase: 'select', left: 1, right: null, turn: null });
  expect(shown[0]).not.toHaveProperty('rows');
  expect(shown.slice(1)).toMatchObject([
    { refused: 'not-started' },
    { game: 3, tv: 'bw', phase: 'setup', turn: 'right', limit: 8, refused: null },
    { entry: '12_', cursor: 3 },
    { entry: '12_', limit: 8, refused: 'digit-out-of-range' },
    { phase: 'play', turn: 'left', entry: '___', secret: null },
    { left: 1, rows: [{ guess: '132', black: 1, white: 2 }] },
    { refused: 'unknown-word' },
    { phase: 'over', winner: 'left', left: 2, secret: '123', entry: null },
  ]);
});

test('the computer’s Nim reply is on the screen that follows the move', async () => {
  expect((await screens('cartridge --game 13', 'a L***5\nL#')).slice(1)).toMatchObject([
    { stacks: [3, 4, 0], lastMove: null },
    { stacks: [3, 3, 0], lastMove: { by: 'right', stack: 2, take: 1 }, turn: 'left' },
  ]);
});

test('without --json it speaks in sentences, never says a typed secret, and saves nothing', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const classic = await run(['classic', '--secret', '1234'], '1122\nbl\n\x1b[2J\n', env);
  expect(classic.stdout.split('\n').slice(3, 5)).toEqual([
    'Guess 1, 1122: 1 black, 1 white. 9 guesses left.',
    '"bl" could be black or blue. Write more of the name.',
  ]);
  expect(classic.stdout).not.toContain('\x1b');
  const { stdout } = await run(['cartridge', '--game', '6'], 'R987\nR#\nL789#\n', env);
  expect(stdout).toContain('1 black, 2 white. 11 guesses left.');
  expect(stdout).not.toMatch(/9 ?8 ?7/);
  expect(readdirSync(env.CODEBREAKER_HOME)).toEqual([]);
});

test('a line is answered as it arrives, and a closed pipe ends the game quietly', async () => {
  const { child, printed, ended } = launch(['classic', '--json']);
  child.stdin.write('1122\n');
  while (!printed.stdout.includes('"guessesLeft":9')) await once(child.stdout, 'data');
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.write('1122\n'.repeat(3));
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('a line past the limit is refused, and play goes on', async () => {
  const shown = await screens('classic --secret 1234', `${'1'.repeat(5_000_000)}\n1234\n`);
  expect(shown.slice(1)).toMatchObject([{ refused: 'too-long' }, { status: 'won' }]);
});
