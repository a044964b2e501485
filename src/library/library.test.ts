import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hint, review } from '../coach/index.ts';
import * as library from '../index.ts';
import { solve as solveOnThreads } from '../node/index.ts';
import { explain } from '../puzzles/index.ts';
import { outline, solve, storedStrategy, verify } from '../solver/index.ts';

const { cartridge, classic, formatAnswer, formatBoard, formatClue } = library;
const { parseAnswer, parseBoard, parseClue, parseCode, possibleSecrets } = library;

const BOARD = { pegs: 3, colors: 6, repeats: true };
const CLUE = { guess: '112', black: 1, white: 0 };
const { value: solution } = await solve({ strategy: 'knuth', board: '3x6', clues: ['112:1,0'] });

const BY_BOARD = {
  parseBoard: (board) => parseBoard(board),
  formatBoard,
  parseCode: (board) => parseCode('red, 1, 2', board),
  parseAnswer: (board) => parseAnswer('BW', board),
  tryStart: (board) => classic.tryStart({ board, seed: 'a' }),
  start: (board) => classic.start({ board, seed: 'a' }),
  storedStrategy,
};
const BY_CLUE = {
  parseClue: (board, clue) => parseClue(clue, board),
  possibleSecrets: (board, clue) => possibleSecrets(board, [clue]),
  solve: (board, clue) => solve({ strategy: 'knuth', board, clues: [clue] }),
  solveOnThreads: (board, clue) => solveOnThreads({ strategy: 'knuth', board, clues: [clue], threads: 1 }),
  verify: (board, clue) => verify({ board, clues: [clue], tree: solution.tree }),
  hint: (board, clue) => hint({ board, clues: [clue] }),
  review: (board, clue) => review({ board, clues: [clue] }),
};

/** Whether the call is refused, finds nothing, or throws a RangeError. Any other error fails the test. */
async function isRefused(call) {
  try {
    const result = await call();
    return result === null || result.ok === false;
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}

const JUNK = [5, true, '', 'x', [], {}, () => {}, Symbol('x'), 5n, Object.create(null)];

describe.each(Object.entries({ ...BY_BOARD, ...BY_CLUE }))('%s', (name, call) => {
  test('gives the same for text as for objects', async () => {
    expect(await isRefused(() => call(BOARD, CLUE))).toBe(false);
    expect(await call(' 3 × 6', 'black black white: 1B')).toEqual(await call(BOARD, CLUE));
  });

  test('refuses what is not a board, or not a clue', async () => {
    for (const board of [...JUNK, '3x11', '11x6', { ...BOARD, pegs: '3' }, { ...BOARD, colors: 1.5 }]) {
      expect(await isRefused(() => call(board, CLUE))).toBe(true);
    }
    const clues = [
      ...JUNK,
      null,
      '117:0,0',
      '112:3,3',
      { guess: '112' },
      { ...CLUE, guess: '11' },
      { ...CLUE, black: -1 },
    ];
    for (const clue of name in BY_CLUE ? clues : []) expect(await isRefused(() => call(BOARD, clue))).toBe(true);
  });
});

test.each([
  () => possibleSecrets('4x6', '1122:0,0'),
  () => possibleSecrets(null, []),
  () => solve({ strategy: 'knuth', clues: '1122:0,0' }),
  () => solveOnThreads(),
  () => hint({ clues: CLUE }),
  () => hint('4x8'),
  () => review(null),
  () => review({ secret: '1234', guesses: 5 }),
  () => review({ secret: null, guesses: [null] }),
  () => explain(null),
  () => explain('4x8'),
  () => outline(null),
  () => outline(solution),
  () => storedStrategy(),
  () => parseCode(null),
  () => formatClue({}),
  () => formatAnswer('many'),
  () => library.score(null, '12'),
  () => library.winningNimMoves('345'),
  () => classic.start(null),
  () => classic.start({ secret: ['1', '2', '3', '4'] }),
  () => cartridge.start(),
])('%s is refused', async (call) => {
  expect(await isRefused(call)).toBe(true);
});

test('what is formatted can be parsed', () => {
  expect([formatBoard(BOARD), formatClue(CLUE), formatAnswer(CLUE)]).toEqual(['3x6', '112:1,0', '1,0']);
  expect([formatClue('red 1 0: BW'), formatAnswer('-')]).toEqual(['310:1,1', '0,0']);
  expect(parseAnswer({ black: 2, white: 2 }, BOARD).error.code).toBe('too-many-marks');
});

test('possibleSecrets and parseCode still answer for objects that no game could have', () => {
  const long = { pegs: 7, colors: 2, repeats: true };
  expect(possibleSecrets(long, [])).toHaveLength(128);
  expect(parseCode('1212121', long).value).toBe('1212121');
  expect(possibleSecrets({ ...BOARD, repeats: false }, [{ guess: '117', black: 0, white: 0 }])).toHaveLength(60);
  expect(possibleSecrets(BOARD, [{ ...CLUE, white: 3 }])).toEqual([]);
});

test('`repeats: false` counts beside any board that is text', () => {
  const options = { repeats: false };
  expect(possibleSecrets('4x6', [], options)).toHaveLength(360);
  expect(possibleSecrets(BOARD, [], options)).toHaveLength(216);
  const board = { ...BOARD, repeats: false };
  for (const [parse, text] of [
    [parseCode, '112'],
    [parseClue, '112:1,0'],
  ]) {
    expect(parse(text, '3x6', options)).toMatchObject({ ok: false });
    expect(parse(text, '3x6', options)).toEqual(parse(text, board));
  }
});

test('a board without repeats stays one', async () => {
  const state = classic.start({ board: '4x10', repeats: false, seed: 'a' });
  const strategy = await storedStrategy(classic.screen(state).board);
  expect(verify(strategy).value).toMatchObject({ codes: 5040, total: 26274 });
});

test.each([
  [classic, { seed: 'a', board: '4x11' }, 'colors-out-of-range'],
  [classic, null, 'bad-seed'],
  [cartridge, { seed: '' }, 'bad-seed'],
  [cartridge, { seed: 'a', game: 21 }, 'no-such-game'],
])('tryStart gives the refusal that start throws: %#', (game, options, code) => {
  const { error } = game.tryStart(options);
  expect(error.code).toBe(code);
  expect(() => game.start(options)).toThrow(expect.objectContaining({ name: 'RangeError', cause: error }));
});

describe('apply', () => {
  const after = (game, options, inputs) =>
    inputs.reduce((state, input) => game.apply(state, input).value.state, game.start(options));
  const keys = (text) => [...text].map((key) => ({ type: 'key', seat: 'left', key }));
  const guess = { type: 'guess', code: '1122' };
  const STATES = {
    classic: [classic, after(classic, { secret: '1234' }, [guess, { type: 'type', color: 1 }])],
    waiting: [classic, after(classic, { adversary: true }, [guess])],
    won: [classic, after(classic, { secret: '1122' }, [guess])],
    code: [cartridge, after(cartridge, { seed: 'a', game: 1 }, keys('12'))],
    computer: [cartridge, after(cartridge, { seed: 'a', game: 13 }, keys('*1#'))],
  };

  test.each([
    ...['classic', 'waiting', 'code'].flatMap((name) => [null, undefined].map((input) => [name, input, 'bad-input'])),
    ['classic', 5, 'bad-input'],
    ['classic', { type: 'guess', code: 5 }, 'bad-input'],
    ['waiting', { type: 'answer' }, 'bad-input'],
    ['waiting', { type: 'answer', black: '1', white: 0 }, 'bad-input'],
    ['computer', { type: 'computer' }, 'bad-input'],
    ['classic', { type: 'select' }, 'color-out-of-range'],
    ['classic', { type: 'paint', place: 'x' }, 'no-such-place'],
    ['waiting', { type: 'answer', black: 0.5, white: 0 }, 'impossible-answer'],
    ['waiting', { type: 'cheat' }, 'awaiting-answer'],
    ['won', null, 'game-over'],
    ['computer', { type: 'computer', move: {} }, 'illegal-move'],
  ])('in the state %s, refuses %j as %s', (name, input, code) => {
    const [game, state] = STATES[name];
    expect(game.apply(state, input).error.code).toBe(code);
  });

  test.each(Object.keys(STATES))('in the state %s, no input throws or spoils the screen', (name) => {
    const [game, state] = STATES[name];
    const value = fc.oneof(
      fc.nat(4),
      fc.constantFrom(...JUNK, null, NaN, '1', '1234', 'left', 'a', 'bw', { stack: 2, take: 1 }),
    );
    const types = 'guess answer undo select cross paint type cursor hold erase swap fill copy clear';
    const type = fc.constantFrom(...`${types} reset difficulty tv key computer`.split(' '));
    const fields = 'code black white color place from row side position tv seat key move'.split(' ');
    const shaped = fc
      .tuple(type, fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 3 }))
      .map(([type, rest]) => ({ type, ...rest }));
    const isSafe = (input) => {
      const outcome = game.apply(state, input);
      if (!outcome.ok) return expect(outcome.error.code).toMatch(/^[a-z-]+$/);
      const screen = game.screen(outcome.value.state);
      expect(JSON.parse(JSON.stringify(screen))).toStrictEqual(screen);
      expect(screen.entry ?? '').toMatch(/^[\d_]*$/);
    };
    const input = fc.oneof({ arbitrary: shaped, weight: 9 }, { arbitrary: fc.anything(), weight: 1 });
    fc.assert(
      fc.property(input, (each) => void isSafe(each)),
      { numRuns: 2000 },
    );
  });
});
