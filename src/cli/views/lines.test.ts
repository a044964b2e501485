import { expect, test } from 'vitest';
import { jsonLines, run } from '../../testing/command.ts';

async function screens(commandLine, ...lines) {
  const { status, stdout, stderr } = await run([...commandLine.split(' '), '--json'], lines.join('\n'));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout).slice(1);
}

test('hints come in steps, mark the game as helped, and allow undo', async () => {
  const shown = await screens('classic --secret 3456', '1122', 'undo', 'Hint', 'hint 1344', 'hint', 'hint', 'undo');
  expect(shown[1]).not.toHaveProperty('helped');
  expect(shown.slice(1)).toMatchObject([
    { refused: 'not-helped', guessesLeft: 9 },
    { helped: true, hint: { step: 'remaining', text: '256 codes still fit the clues.' } },
    { hint: { step: 'objection', text: expect.stringContaining('Guess 1 earned no marks') } },
    { hint: { step: 'certain', text: 'The code has no black or white pegs.' } },
    { hint: { step: 'best', guess: '3345' } },
    { refused: null, rows: [], helped: true },
  ]);
});

test('a finished game is reviewed, lists its codes, and is replayed from a row', async () => {
  const lines = ['review', '1122', '3345', '3456', 'review', 'codes 2', 'codes 4', 'replay 2', '3456'];
  const [early, , , , { review }, listed, noRow, replayed, won] = await screens('classic --secret 3456', ...lines);
  expect([early.refused, noRow.refused]).toEqual(['not-over', 'no-such-row']);
  expect(review).toMatchObject({ par: 5625 / 1296, exact: true, rows: [{ after: 256 }, { after: 40, loss: 0 }, {}] });
  expect(listed.codes).toHaveLength(40);
  expect(listed.codes).toContain('3456');
  expect(replayed).toMatchObject({ status: 'playing', secret: null, rows: [{ guess: '1122' }] });
  expect(won).toMatchObject({ status: 'won', guessesLeft: 8 });
});

test('Strict refuses a guess that breaks a clue, and a game against the adversary has no luck', async () => {
  const shown = await screens('classic --strict --adversary --guesses 2', '1122', '1111', '3456', 'review');
  expect(shown.slice(0, 3)).toMatchObject([
    { rows: [{ black: 0, white: 0 }] },
    { refused: 'breaks-clue' },
    { status: 'lost', secret: '3345' },
  ]);
  expect(shown[3].review.rows.map(({ luck }) => luck)).toEqual([null, null]);
});

test('a preset is named in any spelling', async () => {
  const { stdout } = await run(['classic', '--preset', 'Bulls & Cows']);
  expect(stdout).toContain('4 pegs in 10 colors. No color repeats');
  expect(await screens('classic --preset 5X8 --secret 88888', '12345')).toMatchObject([{ guessesLeft: 11 }]);
});

test('a race gets the codes that remain, and neither a guess nor a grade', async () => {
  const shown = await screens(
    'cartridge --game 2 --seed race',
    'a R111#',
    'hint',
    'hint',
    'L111# R111# '.repeat(3) + 'L111#',
    'review',
  );
  expect(shown.slice(1, 3).map(({ hint }) => hint.step)).toEqual(['remaining', 'remaining']);
  expect(Object.keys(shown[4].review.rows[0])).toEqual(['guess', 'before', 'after']);
});

test('undo in the Cartridge takes back one turn of a line, whatever was refused, and keeps the switches', async () => {
  const lines = ['R123# L111#222# L333#9', 'hint', 'bw', 'undo', 'L444#', 'undo', 'undo', 'undo', 'reset', 'undo'];
  const shown = await screens('cartridge --game 3', ...lines);
  expect(shown.slice(3).map(({ rows, refused }) => refused ?? rows.map(({ guess }) => guess).join())).toEqual([
    '111',
    '111,444',
    '111',
    '',
    'nothing-to-undo',
    '',
    'not-helped',
  ]);
  expect(shown[3]).toMatchObject({ tv: 'bw', entry: '___', cursor: 1 });
});

test('the Nim tutor names the winning move, and afterwards the move that threw the win away', async () => {
  const lines = ['a', 'hint', 'L***5#', 'undo', 'L***5#', 'L*3#', 'review'];
  const shown = await screens('cartridge --game 13', ...lines);
  expect(shown[1].hint).toMatchObject({ winning: true, moves: [{ stack: 1, take: 2 }], sumBits: [0, 1, 0] });
  expect(shown[3]).toMatchObject({ stacks: [3, 4, 5], turn: 'left' });
  expect(shown[6].review.mistakes.left).toMatchObject({ number: 1, better: { stack: 1, take: 2 } });
});

test('break names marks that conflict, and takes a correction by row or by the secret', async () => {
  const lines = [
    '1111:0,0',
    '1122:3B',
    '1,1',
    'edit 2 -',
    'edit 3 1,0',
    '9,9',
    'secret 2345',
    '2345:4,0',
    '0,0',
    'undo',
  ];
  expect(await screens('break', ...lines)).toMatchObject([
    { status: 'playing', remaining: 625 },
    { status: 'conflict', conflict: [1, 2], guess: null, remaining: 0 },
    { refused: 'conflict' },
    { status: 'playing', remaining: 256, guess: '3345', exact: true },
    { refused: 'no-such-row' },
    { refused: 'too-many-marks' },
    { corrections: [{ row: 2, clue: { black: 0, white: 1 } }] },
    { status: 'solved' },
    { refused: 'game-over' },
    { status: 'playing' },
  ]);
});
