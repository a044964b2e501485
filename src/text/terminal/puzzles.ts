// What only the terminal says of puzzles.
import type { PegMode } from '../../play/puzzles/keys.ts';
import type { PuzzleScreen, PuzzleView } from '../../play/puzzles/puzzle.ts';
import type { Explanation } from '../../puzzles/explain.ts';
import { formatBoard, type Board } from '../../rules/board.ts';
import { formatClue } from '../../rules/clue.ts';
import { colorOf, paletteOf } from '../../rules/code.ts';
import { inListOrder, type Notation } from '../../rules/notation.ts';
import { colorName, list, sentences } from '../format.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import * as messages from '../messages/terminal-puzzles.ts';
import { describeHintTrial, describeVerdict, sharePuzzleResult } from '../puzzles.ts';
import { describeBreach, describeTrial, describeWritten } from '../reasons.ts';
import { helpAndQuit, tryAgain, type Help, type Legend } from './frame.ts';

export const PUZZLE_WORDS = [
  'hint',
  'use',
  'check',
  'undo',
  'clear',
  'next',
  'share',
  'explain',
  'put',
  'cross',
] as const;

export function puzzleWords(): string {
  return messages.words(
    Object.fromEntries(PUZZLE_WORDS.map((word) => [word, word])) as Record<(typeof PUZZLE_WORDS)[number], string>,
  );
}

export const boardArguments = (board: Board): string =>
  `--board ${formatBoard(board)}${board.repeats ? '' : ' --no-repeats'}`;

/** A line for each step, with a supposition's own steps indented below it. */
export function stepLines(explanation: Explanation, notation: Notation): string[] {
  const steps = explanation.steps.flatMap((step, index) => [
    messages.step({ number: index + 1, text: describeWritten(step, notation) }),
    ...describeTrial(step, notation).map((line) => `     ${line}`),
  ]);
  const hasNone = steps.length === 0 && explanation.remaining > 0;
  const breach = explanation.breach ? [describeBreach(explanation.breach, notation)] : [];
  return [...(hasNone ? [messages.noSteps()] : steps), ...breach];
}

export function explanationLines(explanation: Explanation, notation: Notation): string[] {
  return [...stepLines(explanation, notation), describeVerdict(explanation, notation)];
}

export function shareLines(screen: PuzzleScreen, streak: number | null): string[] {
  const command = `codebreaker puzzle ${boardArguments(screen.board)} ${screen.clues.map(formatClue).join(' ')}`;
  return [...(screen.solution ? sharePuzzleResult(screen, streak) : []), messages.shareCommand({ command })];
}

/** What each hole can still have, by the player's marks. */
export function describeHoles({ board, crossed, entry }: PuzzleScreen, notation: Notation): string {
  const holes = crossed.map((out, place) => {
    const placed = colorOf(entry[place]!);
    const left = paletteOf(board).filter((color) => (placed ? color === placed : !out.includes(color)));
    const names = list(
      inListOrder(left, notation).map((color) => colorName(color, notation)),
      'or',
    );
    return messages.holeLeft({ hole: place + 1, names });
  });
  return sentences(...holes);
}

export function puzzleLegend({ source, screen, hint, problem }: PuzzleView, mode: PegMode): Legend {
  const next: Legend = source.kind === 'grade' ? [['N', messages.legendNext()]] : [];
  if (!screen) return [...(problem?.code === 'failed' ? tryAgain() : []), ...helpAndQuit()];
  if (screen.solution)
    return [...next, ['E', messages.legendExplain()], ['S', messages.legendShare()], ...helpAndQuit()];
  const how: Legend = describeHintTrial(hint, {}).length > 0 ? [['E', messages.legendExplain()]] : [];
  return [
    ...how,
    ['←→', messages.legendHole()],
    ['X', messages.legendMode({ mode })],
    [keys.enter(), hint?.move ? messages.legendMarkIt() : messages.legendAnswer()],
    ['I', messages.legendHint({ hasMore: hint?.hasMore ?? false })],
    ['W', messages.legendCheck()],
    ['U', frame.legendUndo()],
    ...next,
    ...helpAndQuit(),
  ];
}

export function puzzleHelp(): Help {
  return {
    title: messages.helpTitle(),
    rules: [messages.helpRule(), messages.helpMarks()],
    keys: [
      ['0-9', messages.legendPeg({ mode: 'place' })],
      ['←→', messages.legendHole()],
      ['X', messages.legendPeg({ mode: 'cross' })],
      [keys.backspace(), messages.legendErase()],
      [keys.enter(), messages.legendAnswer()],
      ['I', messages.legendHint({ hasMore: false })],
      ['W', messages.legendCheck()],
      ['U', frame.legendUndo()],
      ['C', messages.legendClear()],
      ['N', messages.legendNext()],
      ['E', messages.legendExplain()],
      ['S', messages.legendShare()],
      ['Q', frame.legendQuit()],
    ],
  };
}
