import { DEFAULT_GUESSES, PRESETS, type PresetId } from '../games/classic/game.ts';
import type { ClassicScreen } from '../games/classic/screen.ts';
import type { DraftInput } from '../games/classic/types.ts';
import type { SessionRefusal } from '../play/saves/classic-session.ts';
import type { ClassicPlayEvent } from '../play/classic.ts';
import type { TooLargeForAdversary } from '../rules/adversary.ts';
import { levelOf, sameBoard, type Board, type Level } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { colorOf } from '../rules/code.ts';
import { listMarks } from '../rules/marks.ts';
import type { Notation } from '../rules/notation.ts';
import type { Answer } from '../rules/score.ts';
import { explainCode } from './code-refusals.ts';
import {
  capitalize,
  colorName,
  colorNames,
  colorTitle,
  countGuesses,
  describeAnswer,
  nameMark,
  pegStyleOf,
  sentences,
  sequence,
} from './format.ts';
import * as boards from './messages/boards.ts';
import * as messages from './messages/classic.ts';
import * as common from './messages/common.ts';

const BOARD_NAMES: Record<Level | PresetId, () => string> = {
  beginner: boards.beginner,
  intermediate: boards.intermediate,
  advanced: boards.advanced,
  'bulls-and-cows': boards.bullsAndCows,
  '5x8': boards.fiveByEight,
  '10x10': boards.tenByTen,
};

export const nameLevel = (level: Level): string => BOARD_NAMES[level]();

/** `Beginner` or `Bulls and Cows`, or `3x5` for a board that has no name. */
export function nameBoard(board: Board): string {
  const id = levelOf(board) ?? PRESETS.find((preset) => sameBoard(preset.board, board))?.id;
  return id ? BOARD_NAMES[id]() : boards.boardSize(board);
}

/** `Beginner`, or `5x8, 12 guesses, strict`. */
export function nameRules({
  board,
  limit,
  strict,
  adversary,
  easy,
}: Pick<ClassicScreen, 'board' | 'limit' | 'strict' | 'adversary'> & { readonly easy?: boolean }): string {
  return sequence([
    nameBoard(board),
    limit !== DEFAULT_GUESSES && countGuesses(limit),
    easy && boards.easyRule(),
    strict && boards.strictRule(),
    adversary && boards.adversaryRule(),
  ]);
}

/** One hole is enough to show why, and two lists of marks would be hard to compare. */
function explainBrokenMark({ row, clue, instead }: { row: number; clue: Clue; instead: Answer }): string {
  const [marks, others] = [listMarks(clue.marks), listMarks(instead.marks)];
  const place = marks.findIndex((mark, n) => mark !== others[n]);
  const names = { mark: nameMark(marks[place]!), otherMark: nameMark(others[place]!) };
  return messages.refuseBreaksMark({ row, hole: place + 1, guess: clue.guess, ...names });
}

export function explainClassic(refusal: SessionRefusal | TooLargeForAdversary, notation?: Notation): string {
  switch (refusal.code) {
    case 'game-over':
      return messages.refuseGameOver();
    case 'unfinished':
      return messages.refuseUnfinished({ holes: refusal.missing });
    case 'row-full':
      return messages.refuseRowFull();
    case 'fill-would-repeat':
      return messages.refuseRepeatingFill({ style: pegStyleOf(notation) });
    case 'nothing-to-erase':
      return messages.refuseNothingToErase();
    case 'nothing-to-hold':
      return messages.refuseNothingToHold();
    case 'all-held':
      return messages.refuseAllHeld();
    case 'no-such-place':
      return messages.refuseNoSuchHole(refusal);
    case 'no-such-row':
      return messages.refuseNoSuchRow(refusal);
    case 'breaks-clue':
      if (refusal.clue.marks) return explainBrokenMark(refusal);
      return messages.refuseBreaksClue({
        row: refusal.row,
        guess: refusal.clue.guess,
        answer: describeAnswer(refusal.clue, notation),
        otherAnswer: describeAnswer(refusal.instead, notation),
      });
    case 'awaiting-answer':
      return messages.refuseAwaitingAnswer();
    case 'impossible-answer':
      return messages.refuseImpossibleAnswer();
    case 'nothing-to-undo':
      return messages.refuseNothingToUndo();
    case 'not-helped':
      return common.refuseUnhelpedUndo();
    case 'too-large-for-adversary':
      return messages.refuseLargeAdversary({
        board: boards.boardSize(refusal.board),
        largest: boards.boardSize(refusal.largest),
      });
    case 'bad-input':
      return common.refuseBadMove();
    default:
      return explainCode(refusal, notation);
  }
}

export function describeResult({ status, rows, secret, guessesLeft, notation }: ClassicScreen): string {
  const code = { colorNames: colorNames(secret ?? '', notation) };
  if (status === 'won') return messages.won({ ...code, guesses: rows.length });
  return guessesLeft > 0 ? messages.notFinished(code) : messages.lost(code);
}

/** The two counts and the guesses left, or the result. */
export function describeLastGuess(screen: ClassicScreen): string {
  const clue = screen.rows.at(-1);
  if (!clue) return '';
  if (screen.status === 'won') return describeResult(screen);
  const rest = screen.status === 'lost' ? describeResult(screen) : common.guessesLeft({ guesses: screen.guessesLeft });
  return sentences(common.answerGiven({ answer: capitalize(describeAnswer(clue, screen.notation)) }), rest);
}

function describeDraft(input: DraftInput, { entry, selected, held, crossed, notation }: ClassicScreen): string {
  switch (input.type) {
    case 'select':
      return messages.colorSelected({ colorName: colorTitle(selected, notation) });
    case 'type':
      return messages.colorTyped({ colorName: colorTitle(input.color, notation) });
    case 'paint':
    case 'cursor':
      return messages.holeColor({
        hole: input.place,
        colorName: colorName(colorOf(entry.charAt(input.place - 1)), notation),
      });
    case 'hold':
      return messages.holeHeld({ hole: input.place, isHeld: held.includes(input.place) });
    case 'cross':
      return messages.colorCrossed({
        colorName: colorTitle(input.color, notation),
        isCrossed: crossed.includes(input.color),
      });
    default:
      return messages.rowColors({ colorNames: colorNames(entry, notation) });
  }
}

/** One short announcement for all the events of one input. */
export function announceClassic(events: readonly ClassicPlayEvent[], screen: ClassicScreen): string {
  const [first] = events;
  if (first?.type === 'asked') return messages.adversaryThinking();
  if (first?.type === 'row-set') return messages.rowColors({ colorNames: colorNames(first.code, screen.notation) });
  if (first?.type === 'undone') return messages.guessUndone({ row: screen.rows.length + 1 });
  return first?.type === 'drafted' ? describeDraft(first.input, screen) : describeLastGuess(screen);
}

/** How this game differs from the usual rules, a sentence for each extra rule. */
export function describeExtraRules({ board, strict, adversary, easy, notation }: ClassicScreen): string[] {
  return [
    ...(board.repeats ? [] : [messages.noColorRepeats({ style: pegStyleOf(notation) })]),
    ...(easy ? [messages.easyRule()] : []),
    ...(strict ? [messages.strictRule()] : []),
    ...(adversary ? [messages.adversaryRule()] : []),
  ];
}

export function introduceClassic(screen: ClassicScreen): string {
  const { board, limit } = screen;
  const style = pegStyleOf(screen.notation);
  return sentences(
    messages.findTheCode({ ...board, style }),
    board.repeats && messages.colorsMayRepeat({ style }),
    ...describeExtraRules(screen),
    messages.guessesAllowed({ guesses: limit }),
  );
}
