import { countCodes, levelOf, type Board } from '../rules/board.ts';
import type { Choice, Legend } from './terminal.ts';
import { capitalize, count, countGuesses } from './format.ts';
import { nameBoard } from './classic.ts';

export const LEVEL_MENU_TITLE = 'Choose a level';
export const CUSTOM_TITLE = 'A board of your own';

export const CUSTOM_LABELS = { pegs: 'Pegs', colors: 'Colors', repeats: 'Colors may repeat', guesses: 'Guesses' };

export const CUSTOM_LEGEND: Legend = [
  ['↑↓', 'choose'],
  ['←→', 'change'],
  ['Enter', 'play'],
  ['Esc', 'back'],
];

export const yesOrNo = (isYes: boolean): string => (isYes ? 'yes' : 'no');

const MORE_BOARDS = 'More boards';

export function describeRules(board: Board, guesses: number | null): string {
  const limit = guesses === null ? '' : `, in ${countGuesses(guesses)}`;
  return `One of ${count(countCodes(board), 'code')} of ${board.pegs} pegs${board.repeats ? '' : ' with no color repeated'}${limit}.`;
}

export function describePreset(board: Board, guesses: number | null): Choice {
  return {
    heading: levelOf(board) ? 'Skill Level' : MORE_BOARDS,
    label: nameBoard(board).padEnd(18) + count(board.colors, 'color'),
    detail: [describeRules(board, guesses)],
  };
}

export const CUSTOM_CHOICE: Choice = {
  heading: MORE_BOARDS,
  label: 'Your own...',
  detail: ['2 to 6 pegs and 2 to 10 colors, with repeats or without.'],
};

const WAYS = {
  strict: 'Every guess must fit all the clues so far.',
  adversary: 'There is no secret: each answer keeps the most codes alive, and none is a lie.',
};

export type Way = keyof typeof WAYS;

export function describeWay(way: Way, isOn: boolean): Choice {
  return {
    heading: 'Ways to play',
    label: capitalize(way).padEnd(18) + (isOn ? 'on' : 'off'),
    detail: [`Enter turns it ${isOn ? 'off' : 'on'}. ${WAYS[way]}`],
  };
}

export function nameWays(ways: Readonly<Record<Way, boolean>>): string[] {
  return (Object.keys(WAYS) as Way[]).filter((way) => ways[way]).map(capitalize);
}
