// What a screen reader is told beyond what the status line shows.
import { expect, test } from 'vitest';
import { inputsForKey } from '../../games/cartridge/shortcuts.ts';
import { openCartridge } from '../../play/cartridge.ts';
import { openClassic } from '../../play/classic.ts';
import { openPuzzle } from '../../play/puzzles/puzzle.ts';
import { act, guesses } from '../../play/testing/controllers.ts';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { readPosition } from '../../rules/position.ts';
import { tellCartridge } from './cartridge.ts';
import { tellClassic } from './classic.ts';
import { describeHole, tellPuzzle } from './puzzles.ts';

const MODES = "Keys reach the game in your screen reader's focus mode. In browse mode, use the buttons.";
const TYPE = 'Type a digit for each hole, then press Enter.';

test('Classic says how to play whenever a game that is not over opens, and not after a guess', async () => {
  const platform = memoryPlatform();
  const open = () => openClassic(platform, { saveName: 'classic', opening: { secret: '1234' } });
  const game = open();
  expect(tellClassic(game.view()).aside).toBe(
    `${TYPE} ${MODES} Black is a peg in its right place, white one in a wrong place.`,
  );
  expect(tellClassic(await act(game, ...guesses('1122'))).aside).toBeUndefined();
  expect(tellClassic(open().view())).toMatchObject({
    text: '1 black, 1 white. 9 guesses left.',
    aside: `${TYPE} ${MODES}`,
  });
  await act(game, ...guesses('1234'));
  expect(tellClassic(open().view()).aside).toBeUndefined();
});

test.each([
  [13, '', `Stacks: 3, 4, 5. Your turn: * picks a stack, a digit says how many, # takes them. ${MODES}`],
  [1, 'r', 'Your turn: type 3 digits from 1 to 6, then #.'],
  [1, '111#', ''],
  [3, '123#', 'Left player: type 3 digits from 1 to 6, then #.'],
  [19, '*1#*1#', 'Press any keypad key for the next game.'],
])('Cartridge game %i after "%s" adds: %s', (game, keys, aside) => {
  const cartridge = openCartridge(memoryPlatform(), { saveName: 'cartridge', options: { game, seed: 'abc' } });
  for (const key of keys) cartridge.send({ type: 'press', inputs: inputsForKey(key, cartridge.view().screen) });
  expect(tellCartridge(cartridge.view()).aside).toBe(aside);
});

test('a puzzle says how to play, the choices left in a hole, and a hole that fills itself', async () => {
  const position = readPosition({ board: '2x3', clues: ['12:0,0'] }).value;
  const puzzle = openPuzzle(memoryPlatform(), { kind: 'clues', ...position });
  expect(tellPuzzle(await act(puzzle), {}).aside).toBe(`${TYPE} ${MODES}`);

  const crossed = await act(puzzle, { type: 'cross', color: 1, hole: 2 });
  expect(tellPuzzle(crossed, {}).aside).toBe('');
  expect(describeHole(crossed.screen, 2, {})).toBe('Hole 2 is empty. It can be white or red.');
  expect(tellPuzzle(await act(puzzle, { type: 'cross', color: 2, hole: 2 }), {}).aside).toBe('Hole 2: red.');
  expect(tellPuzzle(await act(puzzle, { type: 'cross', color: 1, hole: 1 }), {}).aside).toBe('');
  expect(tellPuzzle(await act(puzzle, { type: 'cross', color: 2 }), {}).aside).toBe('Hole 1: red. Hole 2: red.');
});
