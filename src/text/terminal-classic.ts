import type { ClassicScreen } from '../games/classic/screen.ts';
import { countCodes, LEVELS, type Level } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { countEmpty } from '../rules/entry.ts';
import { HELP_AND_QUIT, type Choice, type Help, type Legend } from './terminal.ts';
import { capitalize, colorNames, count } from './words.ts';

export const CLASSIC_TITLE = 'Classic';
export const LEVEL_MENU_TITLE = 'Classic: choose a level';
export const GIVE_UP_GAME = 'Give up this game and start a new one?';
export const GIVE_UP_OTHER_GAME = 'Another game is under way here. Give it up for the one that you asked for?';

export const CLASSIC_LABELS = {
  secret: 'Secret',
  key: 'Key',
  guess: '    Guess    ',
  guessReady: ' Enter: Guess ',
  level: 'Skill Level',
  guessesLeft: 'Guesses left',
  time: 'Time',
  colors: 'Colors',
};

const colorKeys = (colors: number): string => (colors < 10 ? `1-${colors}` : '1-9, 0');

export function promptClassic({ status, entry, board }: ClassicScreen): string {
  if (status !== 'playing') return 'Press N for a new game.';
  const missing = countEmpty(entry);
  if (missing === 0) return 'Press Enter to guess, or Backspace to change the row.';
  return `Type ${count(missing, missing < board.pegs ? 'more color' : 'color')} (${colorKeys(board.colors)}), then press Enter.`;
}

export function describePasted(code: Code): string {
  return `Pasted: ${colorNames(code)}.`;
}

export function describeHiddenRows(rows: number): string {
  return `${rows} more`;
}

export function describeLevel(level: Level): Choice {
  const board = LEVELS[level];
  return {
    heading: CLASSIC_LABELS.level,
    label: `${capitalize(level).padEnd(16)}${board.colors} colors`,
    detail: [`${capitalize(level)}: one of ${count(countCodes(board), 'code')}, in ten guesses.`],
  };
}

export function classicLegend({ status, board, limit }: ClassicScreen): Legend {
  const playing: Legend = [
    [colorKeys(board.colors), 'color'],
    ['Enter', 'guess'],
    ['Bksp', 'erase'],
    ['←→', 'hole'],
    ['↑↓', 'pick'],
    ['F', 'fill'],
    ['C', 'copy'],
    ['H', 'hold'],
    ['X', 'cross out'],
  ];
  const scrolling: Legend = status !== 'playing' && limit > 12 ? [['PgUp PgDn', 'scroll']] : [];
  return [...(status === 'playing' ? playing : []), ['N', 'new game'], ['L', 'level'], ...scrolling, ...HELP_AND_QUIT];
}

export const CLASSIC_HELP: Help = {
  title: 'Classic: how to play',
  rules: [
    'Find the hidden row of colors before your guesses run out.',
    'Each guess earns two numbers. B (black) counts pegs of the right color in the right hole. W (white) counts right colors in wrong holes.',
    'A peg earns one mark at most: if the secret is 1234, the guess 1122 earns 1 black and 1 white.',
    'Every move is saved.',
  ],
  keys: [
    ['1-9, 0', 'put that color in the hole'],
    ['Enter', 'guess'],
    ['Backspace', 'erase a peg'],
    ['Delete', 'clear the row'],
    ['← →', 'choose a hole'],
    ['↑ ↓', 'select a color'],
    ['Space', 'put the selected color in'],
    ['F', 'fill empty holes with it'],
    ['X', 'cross it out, as a note'],
    ['C', 'copy an earlier guess'],
    ['H', 'hold a peg (*) for later'],
    ['PgUp PgDn', 'scroll a long board'],
    ['N', 'new game'],
    ['L', 'skill level'],
    ['Q', 'quit'],
  ],
};
