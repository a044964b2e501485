import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './testing/command.ts';

const ask = (line, input = '', home = scratchFolder()) => run(line.split(' '), input, { CODEBREAKER_HOME: home });

test.each([
  [
    'hint --preset bulls-and-cows --time 0 1052:0A2B',
    'Clue 1: 1052 earned 0A2B (0 in the right place, 2 elsewhere).\n1,260 codes',
  ],
  ['hint --board 3x9 --no-repeats 123:1S1B 356:1S 327:2S 489:1B', /489 earned 0 strikes, 1 ball .*\n2 codes/],
  ['hint --marks plus-minus 2555:-', /earned 0 plus, 1 minus .*\n308 codes/],
  ['hint RRGY:1-1', /^Clue 1: 3365 \(red, red, green, yellow\) earned 1 black, 1 white\.\n.* Type \d{4}\.\n$/s],
  ['hint --palette red,pink,blank pink,pink,red,red:0', 'The code must be blank, blank, blank, blank. Type 3333.'],
  ['solve --strategy simple 1234:1B2C', /^Clue 1: 1234 earned 1 bull, 2 cows/],
  ['review --preset bulls-and-cows --time 0 --secret 0123 0123', /bulls +cows/],
  ['review --easy --secret 1123 3111 1123', /\(an estimate\)\. Cracked in 2 guesses\. Good play takes[^]*3111:WBW-/],
  ['score --palette red,pink,blank --marks ab pink,red,blank 123', '1A2B\n'],
])('%s', async (line, said) => {
  expect((await ask(line)).stdout).toMatch(said);
});

test.each([
  ['hint 682:1,0', 'add --board 3x10.'],
  ['hint 3111:WBW-', 'with --easy.'],
  ['hint --board 4x8 --palette red,blue', 'The palette names 2 colors, and the board has 8.'],
  ['score --palette red,mauve 12 21', '"mauve" is not a color for a palette. Choose from black,'],
])('%s names its cure', async (line, cure) => {
  expect(await ask(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cure) });
});

test('Bulls and Cows by lines speaks of digits, bulls and cows, and never of a color', async () => {
  const input = '1123\n0132\nhint\nhint\nhint 4567\n0123\n';
  const { stdout } = await ask('classic --preset bulls-and-cows --secret 0123 --plain', input);
  expect(stdout).toMatch(/4 digits, 0 to 9[^]*1 is used more than once[^]*2 bulls, 2 cows[^]*The code was 0 1 2 3/);
  expect(stdout).not.toMatch(/color|black|white|red\b|purple/i);
});

test('a number lock is cracked in digits, and each row is repeated as it was read', async () => {
  const clues = '682:1S\n614:1B\n206:2B\n738:out\n780:1B\n';
  const { stdout } = await ask('break --board 3x10 --pegs digits --marks strike-ball', clues);
  expect(stdout).toMatch(/Row 2, 614: 0 strikes, 1 ball\.[^]*Only 1 code still fits the clues\. Guess 6 is 042\.\n$/);
});

test('a friend sees the colors that were shared, unless they have their own', async () => {
  const { code } = JSON.parse((await ask('share --palette red,pink,blank pink pink red blank --json')).stdout);
  expect((await ask(`open ${code}`, '2213\n')).stdout).toContain('The code was pink, pink, red, blank.');
  expect((await ask(`open ${code} --palette navy,lime`, '2213\n')).stdout).toContain('lime, lime, navy, black.');
});

test('clues that conflict are repeated too, since they may have been misread', async () => {
  expect(await ask('hint 1111:2B 1111:0')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1111 earned 2 black, 0 white'),
  });
});

test('a choice in the settings lasts, gives way to an option, and never changes JSON', async () => {
  const home = scratchFolder();
  await ask('settings --palette pink,brown,blank,red,lime,navy', '', home);
  expect((await ask('settings --marks ab', '', home)).stdout).toContain('Your colors: 1 pink, 2 brown, 3 blank');
  const [lasting, given, json] = await Promise.all(
    ['', ' --marks black-white', ' --json'].map((option) => ask(`hint 1122:2B${option}`, '', home)),
  );
  expect(lasting.stdout).toContain('1122 (pink, pink, brown, brown) earned 0A2B');
  expect(given.stdout).toContain('earned 2 black, 0 white');
  expect(JSON.parse(json.stdout).remaining).toBe(114);
  expect(JSON.parse((await ask('settings --reset --json', '', home)).stdout).palette).toBeNull();
});

test('a choice that cannot be saved is an error, and a question needs no saves', async () => {
  const home = join(scratchFolder(), 'a-file');
  writeFileSync(home, '');
  expect(await ask('settings --marks ab', '', home)).toMatchObject({ status: 2, stdout: '' });
  expect((await ask('score 12 21', '', home)).stdout).toBe('0 black, 2 white\n');
});
