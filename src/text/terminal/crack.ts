import type { CrackEvent, CrackRefusal, CrackView } from '../../play/crack.ts';
import { MAX_CRACK_ROWS } from '../../records/crack-save.ts';
import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Notation } from '../../rules/notation.ts';
import { nameBoard } from '../classic.ts';
import { describeCount } from '../coach.ts';
import { describeConflict, describeCorrections, introduceCrack } from '../crack.ts';
import { explainFailure } from '../failures.ts';
import { colorNames, describeAnswer, pegStyleOf, sentences } from '../format.ts';
import { explainInput } from '../input-refusals.ts';
import { refuseNothingToUndo } from '../messages/cartridge.ts';
import * as messages from '../messages/terminal-crack.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { rowRead } from '../messages/terminal-notation.ts';
import { helpAndQuit, tryAgain, type Help, type Legend } from './frame.ts';
import { explainRowNumber, fixWords } from './lines.ts';
import { markWords, type MarkWords } from './notation.ts';

export const titleCrack = (board: Board): string => messages.title({ board: nameBoard(board) });

export function describeSolved(clues: readonly Clue[], row: number, notation: Notation): string {
  return messages.solved({ guesses: row, colorNames: colorNames(clues[row - 1]!.guess, notation) });
}

/** What follows from the marks so far, for line mode. */
export function describeStanding({ notation, clues, conflict, solvedRow, offer, failure }: CrackView): string {
  if (conflict) return sentences(describeConflict(conflict), fixWords());
  if (solvedRow) return describeSolved(clues, solvedRow, notation);
  if (!offer) return sentences(failure && explainFailure(failure), messages.ownGuessesWork());
  const guess = {
    row: clues.length + 1,
    digits: offer.guess,
    colorNames: colorNames(offer.guess, notation),
    style: pegStyleOf(notation),
  };
  return sentences(describeCount(offer), messages.offer(guess));
}

/** A row that was typed is repeated as it was read, since a lone `2B` or `-` has two meanings. */
export function announceCrack(event: CrackEvent, { board, clues, notation }: CrackView): string {
  if (event.type === 'corrected') return describeCorrections(event.corrections, notation);
  if (event.type === 'restarted') return introduceCrack(board, notation);
  if (event.type === 'removed') return messages.rowRemoved(event);
  const clue = clues[event.row - 1]!;
  const read = rowRead({ row: event.row, code: clue.guess, answer: describeAnswer(clue, notation) });
  return sentences(event.type === 'changed' && messages.rowChanged(event), read);
}

export function explainCrack(refusal: CrackRefusal, notation: Notation): string {
  switch (refusal.code) {
    case 'conflict':
      return messages.fixByKeys();
    case 'game-over':
      return messages.refuseSolved();
    case 'too-many-rows':
      return messages.refuseTooManyRows({ rows: MAX_CRACK_ROWS });
    case 'no-guess-yet':
      return messages.refuseWhileThinking();
    case 'nothing-to-undo':
      return refuseNothingToUndo();
    case 'no-such-row':
      return explainRowNumber('edit', refusal.rows);
    default:
      return explainInput(refusal, notation);
  }
}

export type CrackPrompt = 'secret' | 'edit' | 'guess' | 'black' | 'white';

const PROMPTS: Record<CrackPrompt, (names: MarkWords) => string> = {
  secret: messages.promptSecret,
  edit: messages.promptEdit,
  guess: messages.promptGuess,
  black: messages.promptBlack,
  white: messages.promptWhite,
};

export function promptCrack(prompt: CrackPrompt, notation: Notation, { pegs }: Board): string {
  return sentences(PROMPTS[prompt](markWords(notation)), pegs === 10 && prompt !== 'secret' && messages.keyForTen());
}

export function crackLegend({ solvedRow, failure }: CrackView, prompt: CrackPrompt | null): Legend {
  const typing: Legend = [
    ['0-9', messages.legendType()],
    [keys.enter(), messages.legendDone()],
    [keys.backspaceShort(), frame.legendErase()],
    ['←→', frame.legendMove()],
  ];
  if (prompt === 'secret') return [...typing, [keys.escape(), frame.legendCancel()], ...helpAndQuit()];
  if (prompt === 'edit')
    return [
      ...typing,
      ['↑↓', messages.legendRow()],
      [keys.deleteShort(), messages.legendRemoveRow()],
      [keys.escape(), frame.legendCancel()],
      ...helpAndQuit(),
    ];
  const ownGuess: Legend = prompt || failure ? [['G', messages.legendOwnGuess()]] : [];
  const now: Legend = prompt ? typing : failure ? tryAgain() : solvedRow ? [['I', frame.legendReview()]] : [];
  return [
    ...now,
    ...ownGuess,
    ['↑↓', messages.legendEditRow()],
    ['T', messages.legendTellSecret()],
    ['N', frame.legendNewGame()],
    ['L', frame.legendLevel()],
    ...helpAndQuit(),
  ];
}

export function crackHelp(notation: Notation): Help {
  return {
    title: messages.helpTitle(),
    rules: [messages.ruleGoal(), messages.ruleMarks(markWords(notation)), messages.ruleConflict()],
    keys: [
      ['0-9', messages.helpDigits(markWords(notation))],
      [keys.enter(), messages.helpEnter()],
      [keys.backspace(), frame.legendErase()],
      ['← →', messages.helpMove()],
      ['G', messages.helpOwnGuess()],
      ['↑ ↓', messages.helpChooseRow()],
      [keys.deleteKey(), messages.helpRemoveRow()],
      [keys.escape(), messages.helpEscape()],
      ['T', messages.legendTellSecret()],
      ['I', messages.helpReview()],
      ['N, L', messages.helpNewAndLevel()],
      ['Q', messages.helpQuit()],
    ],
  };
}
