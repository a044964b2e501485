// The words that line mode reads, such as `hint` or `edit 2 1,0`.
import type { TaskFailure } from '../../play/tasks/tasks.ts';
import type { Notation } from '../../rules/notation.ts';
import { tidy } from '../../rules/typed-text.ts';
import { explainFailure } from '../../text/failures.ts';
import { explainInput, type InputRefusal } from '../../text/input-refusals.ts';
import { explainRowNumber, WORD_REFUSALS, type COACH_WORDS } from '../../text/terminal/lines.ts';
import type { Reply } from '../terminal/line-mode.ts';

export interface TypedWord<Word extends string = (typeof COACH_WORDS)[number]> {
  readonly word: Word;
  /** What follows the word on its line. */
  readonly rest: string;
}

/** Null unless the line begins with one of the words. */
export function readWord<const Word extends string>(line: string, words: readonly Word[]): TypedWord<Word> | null {
  const tidied = tidy(line);
  const [, first, rest = ''] = (tidied.ok && /^([a-z]+)[\s:,.!?]*(.*)$/s.exec(tidied.value)) || [];
  const word = words.find((candidate) => candidate === first);
  return word ? { word, rest } : null;
}

/** A row from 1, or the refusal. */
export function readRow({ word, rest }: TypedWord<string>, rows: number): number | Reply {
  const row = /^\d+$/.test(rest) ? Number(rest) : 0;
  return row >= 1 && row <= rows ? row : { text: explainRowNumber(word, rows), refused: 'no-such-row' };
}

export const refuseWord = (code: keyof typeof WORD_REFUSALS): Reply => ({ text: WORD_REFUSALS[code](), refused: code });

export const refuseFailed = (failure: TaskFailure): Reply => ({ text: explainFailure(failure), refused: failure });

export const refuseInput = (refusal: InputRefusal, notation: Notation): Reply => ({
  text: explainInput(refusal, notation),
  refused: refusal.code,
});
