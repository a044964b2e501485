import { notationOn } from '../../games/classic/board-notation.ts';
import { countCodes, levelOf, type Board } from '../../rules/board.ts';
import { nameBoard } from '../classic.ts';
import { pegStyleOf, sentences } from '../format.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import * as messages from '../messages/terminal-levels.ts';
import * as ways from '../messages/ways.ts';
import type { Choice, Legend } from './frame.ts';

export const CUSTOM_LABELS = {
  pegs: messages.pegsField,
  colors: messages.colorsField,
  repeats: messages.repeatsField,
  guesses: messages.guessesField,
};

export function customLegend(): Legend {
  return [
    ['↑↓', messages.legendChoose()],
    ['←→', messages.legendChange()],
    [keys.enter(), frame.legendPlay()],
    [keys.escape(), frame.legendBack()],
  ];
}

export const yesOrNo = (isYes: boolean): string => (isYes ? frame.yes() : frame.no());

const styleOn = (board: Board): string => pegStyleOf(notationOn(board));

/** `guesses` is null for a game that has no limit. */
export function describeRules(board: Board, guesses: number | null): string {
  return messages.rules({ ...board, style: styleOn(board), codes: countCodes(board), guesses: guesses ?? 0 });
}

export function describePreset(board: Board, guesses: number | null): Choice {
  return {
    heading: levelOf(board) ? messages.levelsHeading() : ways.moreWays(),
    label: nameBoard(board),
    note: messages.colorCount({ ...board, style: styleOn(board) }),
    detail: [describeRules(board, guesses)],
  };
}

export function customChoice(): Choice {
  return { heading: ways.moreWays(), label: ways.custom(), detail: [messages.customDetail()] };
}

const EXTRA_RULES = {
  strict: { name: ways.strict, detail: ways.strictDetail },
  adversary: { name: ways.adversary, detail: ways.adversaryDetail },
  easy: { name: ways.easy, detail: ways.easyDetail },
};

export type ExtraRule = keyof typeof EXTRA_RULES;

export function describeExtraRule(rule: ExtraRule, isOn: boolean): Choice {
  const { name, detail } = EXTRA_RULES[rule];
  return {
    heading: messages.waysHeading(),
    label: name(),
    note: isOn ? frame.switchedOn() : frame.switchedOff(),
    detail: [sentences(messages.enterToggles({ isOn }), detail())],
  };
}

export function nameExtraRules(rules: Readonly<Record<ExtraRule, boolean>>): string[] {
  return (Object.keys(EXTRA_RULES) as ExtraRule[])
    .filter((rule) => rules[rule])
    .map((rule) => EXTRA_RULES[rule].name());
}
