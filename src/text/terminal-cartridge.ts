import { variantOf, type NimVariant } from '../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../games/cartridge/screen.ts';
import { describeGame, titleGame } from './cartridge-games.ts';
import { HELP_AND_QUIT, type Choice, type Help, type Legend } from './terminal.ts';

export const CHOOSER_TITLE = 'Cartridge: choose a game';
export const GIVE_UP_SERIES = 'Give up this series, with its game and its scores?';
export const BAD_PASTE = 'Paste the keys of one turn, such as 123 or 123#.';

export const CARTRIDGE_WORDS =
  'Type select, reset, a, b, left-a, left-b, color or bw for a switch, or L or R and its keys, such as L123#. ' +
  'On a line of their own: hint, and after a game, review.';

export const CARTRIDGE_LABELS = {
  select: 'Game Select',
  reset: 'Game Reset',
  leftDifficulty: 'Left difficulty',
  rightDifficulty: 'Right difficulty',
  tv: 'TV type',
  color: 'color',
  bw: 'b-w',
  mask: 'Mask secrets',
  on: 'on',
  off: 'off',
  left: 'LEFT',
  right: 'RIGHT',
  secret: 'the secret',
  pressReset: 'R starts it.  C lists all 20 games.',
};

export function describeNimGoal({ misere }: NimVariant): string {
  return `Whoever takes the last one ${misere ? 'loses' : 'wins'}.`;
}

export function describeMask(isMasked: boolean): string {
  return isMasked ? 'A secret being typed now shows as question marks.' : 'A secret being typed now shows its digits.';
}

export function titleBriefly(game: number): string {
  const { name, family } = describeGame(game);
  return `Game ${game}: ${name}, ${family}`;
}

export function describeChoice(game: number): Choice {
  const { family, name, players, how } = describeGame(game);
  return { heading: family, label: name.padEnd(17) + players, detail: [`${titleGame(game)}.`, how] };
}

function keypadLegend({ kind, phase, game }: CartridgeScreen): Legend {
  const variant = variantOf(game);
  if (kind === 'select') return [];
  if (phase === 'over') {
    const share: Legend = kind === 'nim' ? [] : [['S', 'share']];
    return [['0-9', 'next game'], ['I', 'review'], ...share, ['P', 'statistics']];
  }
  if (variant.kind === 'nim') {
    return [
      ['* ←→', 'pick a stack'],
      ['0-9', phase === 'setup' ? 'its size' : 'how many'],
      ['# Enter', phase === 'setup' ? 'start' : 'take'],
      ['Bksp', 'put back'],
    ];
  }
  return [
    [`1-${variant.board.colors}`, 'digit'],
    ['# Enter', phase === 'setup' ? 'set' : 'guess'],
    ['* ←→', 'cursor'],
    ['Bksp', 'erase'],
  ];
}

export function cartridgeLegend(screen: CartridgeScreen, canUndo: boolean): Legend {
  const hint: Legend = screen.phase === 'play' ? [['I', 'hint']] : [];
  const undo: Legend = canUndo ? [['U', 'undo']] : [];
  return [
    ...keypadLegend(screen),
    ...hint,
    ...undo,
    ['C', 'choose a game'],
    ['G', 'Select'],
    ['R', 'Reset'],
    ...HELP_AND_QUIT,
  ];
}

const CODE_SCORING = {
  solo: 'You score the guesses that you use, so low is good.',
  race: 'The players take turns, and whoever finds it scores 1.',
  duel: 'One sets, the other guesses and scores the guesses used. Low wins.',
};

function rulesOf(game: number): string[] {
  const variant = variantOf(game);
  if (variant.kind === 'codebreaker') {
    return [
      `Find a code of ${describeGame(game).family}. Digits may repeat.`,
      'A black line (B) is a right digit in the right place. A white line (W) is a right digit in a wrong place.',
      CODE_SCORING[variant.mode],
      'Right difficulty A gives 8 guesses, and B gives 12.',
    ];
  }
  return [
    `In turn, take one or more objects from one stack. ${describeNimGoal(variant)}`,
    'Press * until the cursor is over a stack, then how many to take, then #.',
    ...(variant.setup === 'player' ? ['First build the stacks the same way: a digit sets the size.'] : []),
    ...(variant.players === 1 ? ['At right difficulty A the computer plays perfectly.'] : []),
  ];
}

export function cartridgeHelp(game: number): Help {
  return {
    title: `Cartridge: how to play game ${game}`,
    rules: rulesOf(game),
    keys: [
      ['0-9', 'digits, on the lit keypad'],
      ['# Enter', 'enter the code or move'],
      ['* Space →', 'cursor to the right'],
      ['←', 'cursor to the left'],
      ['Backspace', 'erase, or put objects back'],
      ['I', 'hint; afterwards, review'],
      ['Tab', 'use what the hint suggests'],
      ['U', 'undo, in a helped game'],
      ['S, P', 'share a game; statistics'],
      ['C', 'choose from the 20 games'],
      ['G', 'Game Select: next game'],
      ['R', 'Game Reset: a new series'],
      ['V', 'left difficulty (unused)'],
      ['B', 'right difficulty'],
      ['T', 'color or black and white'],
      ['M', 'mask a secret being typed'],
      ['Q', 'quit; every move is saved'],
    ],
  };
}
