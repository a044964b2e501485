import type { NimAdvice } from '../../coach/types.ts';
import type { HintStep, HintView } from '../../play/hints.ts';
import type { Notation } from '../../rules/notation.ts';
import { describeAdvice } from '../coach.ts';
import { explainFailure } from '../failures.ts';
import { sentences } from '../format.ts';
import * as cartridge from '../messages/terminal-cartridge.ts';
import * as messages from '../messages/terminal-coach.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { helpAndQuit, tryAgain, type Legend } from './frame.ts';
import { keysToType } from './notation.ts';

export function titleHelped(title: string, isHelped: boolean): string {
  return isHelped ? messages.helpedTitle({ title }) : title;
}

export function describeHintView({ advice, guess, failure, isRace }: HintView, notation: Notation): string {
  if (failure) return explainFailure(failure);
  return advice
    ? sentences(describeAdvice(advice, notation), keysToType(guess, notation), isRace && messages.raceNote())
    : messages.thinking();
}

const STEP_NAMES: Record<HintStep, () => string> = {
  remaining: messages.legendCountCodes,
  certain: messages.legendCertain,
  why: messages.legendNextReason,
  objection: messages.legendCheckRow,
  best: messages.legendSuggest,
};

function undoAndClose(isHelped = true): Legend {
  const undo: Legend = isHelped ? [['U', frame.legendUndo()]] : [];
  return [...undo, [keys.escape(), messages.legendClose()], ...helpAndQuit()];
}

export function hintLegend({ isThinking, failure, guess, next, offersWhy }: HintView, isHelped: boolean): Legend {
  if (isThinking) return [[keys.escape(), frame.legendCancel()], ...helpAndQuit()];
  const take: Legend = guess ? [[keys.tab(), messages.legendTakeGuess()]] : [];
  const more: Legend = failure ? tryAgain('I') : next ? [['I', STEP_NAMES[next]()]] : [];
  const why: Legend = offersWhy ? [['W', messages.legendWhy()]] : [];
  return [...take, [keys.enter(), frame.legendGuess()], ...more, ...why, ...undoAndClose(isHelped)];
}

export function tutorLegend(isWinning: boolean): Legend {
  const take: Legend = isWinning ? [[keys.tab(), messages.legendTakeMove()]] : [];
  return [
    ...take,
    ['* ←→', cartridge.legendPickStack()],
    ['0-9', cartridge.legendHowMany()],
    [`# ${keys.enter()}`, cartridge.legendTake()],
    ...undoAndClose(),
  ];
}

/** The tutor's table, for reading aloud. */
export function spellNimSums({ stacks, columns, bits }: NimAdvice): string {
  const sums = stacks.map((size, index) => {
    const sum = columns.filter((_, column) => bits[index]![column]).join(' + ');
    return size > 0 ? messages.stackSum({ stack: index + 1, sum }) : messages.stackEmpty({ stack: index + 1 });
  });
  return sentences(...sums);
}
