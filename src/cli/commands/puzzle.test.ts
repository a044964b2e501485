import { expect, test } from 'vitest';
import { run } from '../testing/command.ts';
import { play } from '../testing/play.ts';

const LOCK = '--board 3x10 682:1,0 614:0,1 206:0,2 738:0,0 780:0,1';
const json = async (line, input) => JSON.parse((await run(line.split(' '), input)).stdout);

test('what `puzzle make` prints, `explain` solves at the same grade', async () => {
  const { puzzles } = await json('puzzle make --board 4x6 --grade 3 --count 2 --seed abc --json');
  expect(puzzles).toMatchObject(Array(2).fill({ board: '4x6', repeats: true, grade: 3 }));
  const { clues, secret } = puzzles[1];
  const { steps, ...rest } = await json(`explain --json ${clues.join(' ')}`);
  expect([rest, Object.keys(steps[0])]).toEqual([
    { remaining: 1, secret, grade: 3 },
    ['technique', 'clues', 'places', 'counts'],
  ]);
});

test('conflicting clues end with 1, and clues of another board with 2 and the cure', async () => {
  expect(await run(['explain', '1111:0,0', '1122:3,0'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Clues 1 and 2'),
  });
  expect(await run(['puzzle', '682:1,0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--board 3x10'),
  });
});

test('a puzzle is played by lines', async () => {
  const { stdout } = await run(['puzzle', ...LOCK.split(' '), '--json'], 'cross 7\nput 2 in 3\n062\nhint\n042\n');
  expect(stdout.trim().split('\n').map(JSON.parse).slice(2)).toMatchObject([
    { entry: '__2', crossed: [[7], [7], [7]] },
    { broken: 1, wrong: ['062'] },
    { hint: 'Look at clue 4.' },
    { status: 'solved', secret: '042' },
  ]);
});

test('and on the full screen', async () => {
  const terminal = await play(`puzzle ${LOCK}`);
  await terminal.sees('Only one code fits');
  terminal.type('042\r');
  await terminal.sees('Solved!');
  terminal.type('e');
  await terminal.sees('1. Clue 4 earned no marks.');
});
