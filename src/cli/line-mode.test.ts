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
  const { child, printed, ended } = launch(['classic', '--json', '--secret', '3456']);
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

test('a preset is named in any spelling', async () => {
  const { stdout } = await run(['classic', '--preset', 'Bulls & Cows']);
  expect(stdout).toContain('4 digits, 0 to 9. No digit repeats');
  expect((await screens('classic --preset 5X8 --secret 88888', '12345'))[1]).toMatchObject({ guessesLeft: 11 });
});

test('without WebAssembly what needs the solver is refused with the cause, and play goes on', async () => {
  async function withoutSolver(commandLine, input) {
    const { status, stdout } = await run([...commandLine.split(' '), '--json'], input, { NODE_OPTIONS: '--jitless' });
    expect(status).toBe(0);
    return jsonLines(stdout);
  }
  const refused = 'no-webassembly';
  const classic = await withoutSolver('classic --board 3x7 --secret 123', 'hint\nhint\n123\nreview\ncodes 1');
  expect(classic.slice(2)).toMatchObject([{ refused }, { status: 'won' }, { refused }, { codes: ['123'] }]);
  expect(await withoutSolver('break --board 3x7', '1,0\n112:0,0\n345:3,0')).toMatchObject([
    { refused, guess: null, remaining: null },
    { refused, rows: [] },
    { refused, rows: [{ guess: '112' }] },
    { refused: null, status: 'solved' },
  ]);
});

test('--easy gives each row its marks, in a game, in a friend’s code and in score', async () => {
  const answer = { black: 1, white: 2, marks: 'WBW-' };
  const [{ code }] = await screens('share 1123 --easy');
  for (const command of ['classic --secret 1123 --easy', `open ${code}`]) {
    expect((await screens(command, '3111')).at(-1).rows).toEqual([{ guess: '3111', ...answer }]);
  }
  expect(await screens('score 1123 3111 --easy')).toEqual([answer]);
});
