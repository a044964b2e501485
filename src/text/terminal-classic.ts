import type { ClassicScreen } from '../games/classic/screen.ts';
import type { Code } from '../rules/code.ts';
import { countEmpty } from '../rules/entry.ts';
import { HELP_AND_QUIT, type Help, type Legend } from './terminal.ts';
import { colorNames, count } from './format.ts';
import { adversaryThinking } from './messages/classic.ts';

export const CLASSIC_TITLE = 'Classic';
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

/** A free game leads on to others. The rest have one secret, which someone else chose. */
export type Occasion = 'free' | 'daily' | 'friend' | 'replay';

const AFTER_GAME: Record<Occasion, string> = {
  free: 'Press I for the review, or N for a new game.',
  daily: 'Press S to share the result, or I for the review.',
  friend: 'Press I for the review, or S to send the game back to your friend.',
  replay: 'Press I for the review, or N to try again.',
};

export const ONLY_ONE_GAME = 'There is one game here. For more, quit and run: codebreaker classic';
export const SHARE_WHEN_OVER = 'Finish the game to share it. To set a code for a friend, run: codebreaker share 1234';
export const REPLAY_NOTE = 'Try the game another way. A replay counts for no statistics.';

export function promptClassic({ status, entry, board, waiting }: ClassicScreen, occasion: Occasion): string {
  if (status !== 'playing') return AFTER_GAME[occasion];
  if (waiting) return adversaryThinking();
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

const NEXT_GAME_KEYS: Record<Occasion, Legend> = {
  free: [
    ['N', 'new'],
    ['L', 'level'],
  ],
  daily: [],
  friend: [],
  replay: [
    ['N', 'again'],
    ['Esc', 'back'],
  ],
};

export function classicLegend({ status, board, limit }: ClassicScreen, occasion: Occasion, isHelped: boolean): Legend {
  const playing: Legend = [
    [board.colors < 10 ? colorKeys(board.colors) : '0-9', 'color'],
    ['Enter', 'guess'],
    ['Bksp', 'erase'],
    ['←→', 'hole'],
    ['↑↓', 'pick'],
    ['F', 'fill'],
    ['C', 'copy'],
    ['H', 'hold'],
    ['X', 'cross'],
    ['I', 'hint'],
    ...(isHelped ? [['U', 'undo'] as const] : []),
  ];
  const over: Legend = [
    ['I', 'review'],
    ['S', 'share'],
    ['P', 'statistics'],
  ];
  const scrolling: Legend = status !== 'playing' && limit > 12 ? [['PgUp PgDn', 'scroll']] : [];
  return [...(status === 'playing' ? playing : over), ...NEXT_GAME_KEYS[occasion], ...scrolling, ...HELP_AND_QUIT];
}

export const CLASSIC_HELP: Help = {
  title: 'Classic: how to play',
  rules: [
    'Find the hidden row of colors before your guesses run out.',
    'Each guess earns two numbers. B (black) counts pegs of the right color in the right hole. W (white) counts right colors in wrong holes.',
    'A peg earns one mark at most: if the secret is 1234, the guess 1122 earns 1 black and 1 white.',
    'A game with hints counts as helped, and sets no record.',
  ],
  keys: [
    ['1-9, 0', 'put that color in the hole'],
    ['Enter', 'guess'],
    ['Bksp, Del', 'erase a peg; clear the row'],
    ['← →', 'choose a hole'],
    ['↑ ↓', 'select a color'],
    ['Space', 'put the selected color in'],
    ['F', 'fill empty holes with it'],
    ['X', 'cross it out, as a note'],
    ['C', 'copy an earlier guess'],
    ['H', 'hold a peg (*) for later'],
    ['PgUp PgDn', 'scroll a long board'],
    ['I', 'hint; afterwards, review'],
    ['Tab', 'use the suggested guess'],
    ['U', 'undo, in a helped game'],
    ['N, L', 'new game; level and rules'],
    ['S, P', 'share a game; statistics'],
    ['Q', 'quit; every move is saved'],
  ],
};
