import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWholeFile } from '../../../node/write-file.ts';
import { challengeOf, invitedOpening } from '../../../play/challenge.ts';
import { classicSaveName } from '../../../play/saves/save-names.ts';
import { writeExport } from '../../../records/export-file.ts';
import { readSent } from '../../../records/invitation.ts';
import { withId } from '../../../records/log.ts';
import { LEVELS } from '../../../rules/board.ts';
import { dealSecret } from '../../../rules/seed.ts';
import { commandFor } from '../../commands/saves.ts';
import { fixedChance, jsonLines, preloading, run, scratchFolder } from '../../testing/command.ts';
import { play, press } from '../../testing/play.ts';
import { KEY } from '../../testing/screen.ts';

const newHome = () => ({ CODEBREAKER_HOME: scratchFolder() });
const json = async (args, env) => JSON.parse((await run([...args, '--json'], '', env)).stdout);

function logged(endedAt, guesses, facts = {}) {
  const round = { board: LEVELS.beginner, limit: 10, strict: false, adversary: false, secret: '3456', guesses };
  return withId({ endedAt, elapsed: 60_000, origin: 'dealt', helped: false, round, ...facts });
}

const exportOf = (...games) => writeExport({ games, records: new Map() });
const SAMPLE = exportOf(
  logged(1, ['1122', '3345', '3456']),
  logged(2, ['1122', '3456'], { helped: true }),
  logged(3, ['1123']),
);

test('statistics give the figures, par, skill and a code that reopens each game', async () => {
  const env = newHome();
  expect((await run(['stats'], '', env)).stdout).toContain('No finished games yet');
  expect((await run(['stats', 'import', '-'], SAMPLE, env)).stdout).toContain('Added 3 finished games');
  const [kind] = (await json(['stats'], env)).statistics;
  expect(kind).toMatchObject({ played: 3, won: 2, helped: 1, meanGuesses: 3, par: { guesses: 5625 / 1296 } });
  expect(kind.skill).toMatchObject([
    { endedAt: 1, accuracy: kind.accuracy, loss: expect.any(Number), exact: expect.any(Boolean) },
  ]);
  expect(await json(['open', kind.recent[0].code])).toMatchObject({
    status: 'lost',
    secret: '3456',
    review: { rows: [{}] },
  });
  expect((await json(['share'], env)).code).toBe(kind.recent[0].code);

  const screen = await play('stats', env);
  await screen.sees(/ 3 +67% [^]*2 ▬+ 1[^]*Mean 3\.00 guesses in wins without help, par (about )?4\.3/);
  await press(screen, `${KEY.down}${KEY.down}\r`, 'Cracked in 3 guesses');
});

test('a long account of the mean leaves room for skill and for the past game', async () => {
  const env = newHome();
  const games = [{}, { helped: true }, { origin: 'friend' }].map((facts, n) => logged(n + 1, ['1122', '3456'], facts));
  await run(['stats', 'import', '-'], exportOf(...games), env);
  const screen = await play('stats', env);
  await screen.sees(
    /Accuracy (about )?\d+\.[^]*Mean 2\.00 guesses in wins without help on random codes, par[^]*a friend's code/,
  );
});

test('an export replaces only an export, and imports once however an editor saved it', async () => {
  const [here, there, folder] = [newHome(), newHome(), scratchFolder()];
  const [file, notes] = [join(folder, 'games.json'), join(folder, 'notes.txt')];
  writeFileSync(file, exportOf());
  writeFileSync(join(here.CODEBREAKER_HOME, 'settings.json'), '{"version":1}');
  writeFileSync(notes, 'my code-breaker-export notes');
  await run(['stats', 'import', '-'], SAMPLE, here);
  expect(await json(['stats', 'export', file], here)).toEqual({ games: 3, saves: 0 });
  expect(await run(['stats', 'export', notes], '', here)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('left as it is'),
  });
  expect(readFileSync(notes, 'utf8')).toBe('my code-breaker-export notes');

  const indented = JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), null, 2).replaceAll('\n', '\r\n');
  writeFileSync(file, `\uFEFF${indented}`, 'utf16le');
  expect(await json(['stats', 'import', file], there)).toMatchObject({ games: 3 });
  expect(await json(['stats', 'import', file], there)).toMatchObject({ games: 0 });
  expect(JSON.parse((await run(['stats', 'export', '-'], '', there)).stdout).games).toHaveLength(3);
});

test.each([
  [['stats', 'import', '-'], SAMPLE.slice(0, 200), 'The input is damaged'],
  [['stats', 'import', '-'], SAMPLE.replace('"version":1', '"version":9'), 'newer Code Breaker'],
  [['open', '1D64-8XVJ-G'], '', 'cut short'],
  [['break', '--copy', '3'], '', 'no copy 3'],
  [['cartridge', '--copy', '1', '--game', '2'], '', 'cannot be used with'],
  [['share', '1239'], '', 'Orange (9) is not in this game'],
  [['classic', '--adversary', '--secret', '1234'], '', 'The adversary keeps no secret'],
])('%j is refused in one line', async (args, input, cause) => {
  const { status, stdout, stderr } = await run(args, input, newHome());
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('a friend’s code is played from a link or its short code, and sent back', async () => {
  const env = newHome();
  const { code, address } = await json(['share', 'red', 'red', 'blue', 'green', '--strict'], env);
  const byLines = await run(['open', `<https://example.com/${address}>.`, '--json'], '1122\n1122\n3346');
  expect(jsonLines(byLines.stdout).slice(2)).toMatchObject([{ refused: 'breaks-clue' }, { status: 'won' }]);

  const game = await play(`open ${code.toLowerCase().replaceAll('-', ' ')}`, env);
  await press(game, 'n', 'There is one game here');
  const [, back] = /open (\S+)/.exec(await press(game, '3346\rf', 'codebreaker open'));
  game.type('q');
  await game.exited;
  expect(await game.sees(back)).not.toContain('CODE BREAKER');
  await (await play(`open ${back}`, env)).sees('Cracked in 1 guess');
});

test('the daily code goes over midnight, asks before a hint ends the streak, and prints its results on quitting', async () => {
  const clock = join(scratchFolder(), 'clock');
  const readClockFromFile = `import { readFileSync } from 'node:fs';
    const now = () => Date.parse(readFileSync(${JSON.stringify(clock)}, 'utf8'));
    globalThis.Date = class extends Date {
      static now = now;
      constructor(...given) { super(...(given.length > 0 ? given : [now()])); }
    };`;
  const env = { ...newHome(), TZ: 'America/New_York', ...preloading(readClockFromFile) };
  const secretOf = (date) => dealSecret(`daily-${date}`, LEVELS.beginner);

  writeWholeFile(clock, '2024-03-09T23:59:00-05:00');
  const game = await play('daily', env);
  await press(game, '1111\r', /2024-03-09[^]*9 guesses left/);
  writeWholeFile(clock, '2024-03-10T00:01:00-05:00');
  await press(game, '2222\r', "This is yesterday's code");
  await press(game, 'n', /2024-03-10[^]*Yesterday's code is unfinished[^]*N yesterday's code/);
  await press(game, `${KEY.down}n${secretOf('2024-03-09')}\r`, /cracked it[^]*N for today's code/);
  await press(game, 'ni', 'A hint ends your streak of 1 day.');
  await press(game, `n${secretOf('2024-03-10')}\r`, 'Streak: 2 days');
  await press(game, 'q', /2024-03-09: 3\/10[^]*2024-03-10: 1\/10[^]*2 days in a row/);
  expect((await game.exited).exitCode).toBe(0);
});

test('a game that an import kept apart is listed with its command, which continues it', async () => {
  const [here, there] = [1, 2].map((byte) => ({ ...newHome(), ...fixedChance(byte) }));
  const games = await Promise.all([play('classic', here), play('classic', there)]);
  await Promise.all([press(games[0], '1111\r', '9 guesses'), press(games[1], '1111\r2222\r', '8 guesses')]);
  await run(['stats', 'import', '-'], (await run(['stats', 'export', '-'], '', there)).stdout, here);
  const { saves } = await json(['stats', 'saves'], here);
  const copy = saves.find(({ name }) => name === 'classic?copy=1');
  expect(saves.map(({ moves }) => moves).sort()).toEqual([1, 2]);
  expect((await run(['stats', 'saves'], '', here)).stdout).toMatch(
    /guess \d of 10 \(copy 1\): codebreaker classic --copy 1\n/,
  );
  await (await play(copy.args.join(' '), here)).sees(new RegExp(`▸ ${copy.moves + 1} [^]*Your game is back`));
});

test("the command of a friend's code or of a challenge opens the same save", () => {
  const challenge = challengeOf(logged(1, ['1122', '3456']));
  for (const invitation of [challenge, { ...challenge, rival: undefined }]) {
    const { saveName } = invitedOpening(invitation);
    const typed = commandFor(saveName).replace('codebreaker open ', '');
    expect(invitedOpening(readSent(typed).value).saveName).toBe(saveName);
  }
});

test('the command of a save has its options, quoted for a shell', () => {
  const name = classicSaveName({ board: { pegs: 3, colors: 4, repeats: false }, seed: "it's $x", strict: true });
  expect(commandFor(name)).toBe(`codebreaker classic --board 3x4 --no-repeats --seed 'it'\\''s $x' --strict`);
  expect(commandFor('solver?copy=2')).toBe('codebreaker break --copy 2');
});

test('two terminals lose none of each other’s games, even when killed at once', async () => {
  const env = newHome();
  const games = await Promise.all(['1234', '4321'].map((secret) => play(`classic --secret ${secret}`, env)));
  await Promise.all(games.map((game, n) => press(game, `1111\r${n ? '4321' : '1234'}\r`, 'cracked it')));
  for (const game of games) game.kill();
  expect((await json(['stats'], env)).statistics).toMatchObject([{ played: 2, won: 2 }]);
});
