import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, scratchFolder } from '../testing/command.ts';
import { inTerminal, play, press, startCommand } from '../testing/play.ts';

const ESC = '\x1b';

// Windows has no such shell, signals or job control to test.
const posixTest = test.skipIf(process.platform === 'win32');

/** Node restores the line discipline by itself at exit, so the modes that escapes set are the ones at risk. */
function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  expect(output().lastIndexOf(`${ESC}[?25h`)).toBeGreaterThan(output().lastIndexOf(`${ESC}[?25l`));
}

/** Runs the game from a shell that reports its process id, its exit status and the terminal's settings. */
async function playFromShell() {
  const fault = join(scratchFolder(), 'fault.mjs');
  writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('a fault'); });`);
  const script = `before=$(stty -g); sh -c 'echo "pid $$"; exec "$@"' sh "$@"; status=$?
    [ "$before" = "$(stty -g)" ] && echo "status $status, settings kept"`;
  const shell = inTerminal('sh', ['-c', script, 'sh', process.execPath, '--import', fault, CLI, 'classic']);
  await shell.sees('Q quit');
  return { shell, pid: Number(/pid (\d+)/.exec(shell.output())[1]) };
}

posixTest.each([
  ['Q', ({ shell }) => shell.type('q'), 'status 0'],
  ['Ctrl-C', ({ shell }) => shell.type('\x03'), 'status 130'],
  ['Ctrl-C in a paste that never ends', ({ shell }) => shell.type(`${ESC}[200~12\x03`), 'status 130'],
  ['SIGTERM', ({ pid }) => process.kill(pid, 'SIGTERM'), 'status 143'],
  ['an error', ({ pid }) => process.kill(pid, 'SIGUSR2'), 'error: a fault\nstatus 2'],
])('the terminal is left as it was found after %s', async (_, end, printed) => {
  const running = await playFromShell();
  end(running);
  expect((await running.shell.sees('settings kept')).trim()).toBe(`pid ${running.pid}\n${printed}, settings kept`);
  expectRestored(running.shell);
});

posixTest('Ctrl-Z gives the terminal back, and fg takes the game up again', async () => {
  const shell = inTerminal('bash', ['--norc', '--noediting', '-i'], { HISTFILE: '' });
  await press(shell, `'${process.execPath}' '${CLI}' classic --secret 1234\r`, 'Q quit');
  await press(shell, '12\x1a', 'Stopped');
  expectRestored(shell);
  await press(shell, 'fg\r', 'Type 2 more colors');
  await press(shell, '34\r', 'cracked it');
});

test('a window that is too small says so and takes no moves; no redraw clears the screen', async () => {
  const game = await play('classic');
  game.resize(60, 20);
  await game.sees('Window too small: 60x20. Enlarge it to 80x24');
  // Ctrl-L redraws, which shows that the key before it has been read.
  const frames = () => game.output().split('too small').length;
  const before = frames();
  game.type('1\x0c');
  await expect.poll(frames, { timeout: 60_000 }).toBeGreaterThan(before);
  game.resize(120, 40);
  expect(await game.sees(/^ {22}CODE BREAKER/)).toContain('Type 4 colors');
  expect(game.output()).not.toContain(`${ESC}[2J`);
});

test('a key sends only the lines that it changes', async () => {
  const game = await play('classic');
  const sent = game.output().length;
  await press(game, '1', 'Type 3 more colors');
  expect(game.output().slice(sent)).not.toMatch(/CODE BREAKER|Secret/);
});

test('NO_COLOR sets no color, and a locale without UTF-8 gets ASCII', async () => {
  const game = await play('cartridge --game 3', { NO_COLOR: '1', LANG: 'C' });
  await press(game, '123\r132\r', /1 3 2 +B W W/);
  const styles = game
    .output()
    .split(ESC)
    .flatMap((part) => /^\[([\d;]*)m/.exec(part)?.[1].split(';') ?? []);
  expect(new Set(styles)).toEqual(new Set(['0', '1', '7']));
  expect(game.output()).not.toMatch(/\P{ASCII}/u);
});

test.each([
  ['--plain', 'classic --secret 1234 --plain', {}],
  ['TERM=dumb', 'classic --secret 1234', { TERM: 'dumb' }],
])('%s plays by lines on a terminal, with no escapes', async (_, commandLine, env) => {
  const game = startCommand(commandLine, env);
  await game.sees('Type one guess a line.');
  await press(game, '1122\r', 'Guess 1, 1122: 1 black, 1 white. 9 guesses left.');
  game.type('\x04');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.output()).not.toContain(ESC);
});

test('a paste fills the row, and never guesses or runs commands', async () => {
  const game = await play('classic --secret 2345');
  game.paste('quit\x1b[31m now 漢');
  await game.sees('is not a color');
  game.paste('1'.repeat(3000));
  await game.sees('too long');
  game.paste('White, Red, Blue, Yellow\r\n');
  await game.sees('Pasted: white, red, blue, yellow');
  await press(game, '\r', 'cracked it in 1 guess!');
});

test('keys are heard while the coach thinks on its thread, and quitting does not wait for it', async () => {
  const game = await play('classic --board 6x10 --secret 123450', { NO_COLOR: '1' });
  await press(game, 'i', '1,000,000 codes still fit');
  await press(game, 'i7', /▸ 1 +\(7\)[^]*Good guess \(an estimate\)/);
  await press(game, '\x7f123450\ri', 'refining');
  game.type('q');
  expect((await game.exited).exitCode).toBe(0);
});

test('a killed game resumes with its rows, its half row and its secret', async () => {
  const env = { NO_COLOR: '1', CODEBREAKER_HOME: scratchFolder() };
  const first = await play('classic --secret 1234', env);
  await press(first, '1122\r2111\r12', /▸ 3 +\(1\) +\(2\)/);
  first.kill();
  await first.exited;
  const second = await play('classic --secret 1234', env);
  await second.sees('Your game is back');
  await press(second, '34\r', 'cracked it in 3 guesses');
  second.type('q');
  await second.exited;
  expect((await play('classic --secret 1234', env)).text()).toContain('You have 10 guesses');
});

test('a damaged save is set aside, and the player is told where', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'classic.json'), '{"version":1,');
  const game = await play('classic', { CODEBREAKER_HOME: home });
  await game.sees('"classic.set-aside-1.json"');
  await press(game, '1q', 'Saves go to');
  expect(readFileSync(join(home, 'classic.set-aside-1.json'), 'utf8')).toBe('{"version":1,');
});

test('the game plays on where nothing can be saved, and says so', async () => {
  const file = join(scratchFolder(), 'not-a-folder');
  writeFileSync(file, '');
  const game = await play('classic --secret 1234', { CODEBREAKER_HOME: file });
  await press(game, '1', 'nothing is saved');
  await press(game, '234\r', 'cracked it');
});
