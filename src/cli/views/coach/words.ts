// The coach in line mode. Nothing here blocks a key, so the tasks run on this thread.
import { nextStep, type HintRequest, type HintStep } from '../../../play/hint-request.ts';
import type { SharedGame } from '../../../records/share-code.ts';
import { tidy } from '../../../rules/typed-text.ts';
import { explainRowNumber, WORD_REFUSALS } from '../../../text/terminal/lines.ts';
import * as text from '../../../text/terminal/review.ts';
import { describeSharing } from '../../../text/terminal/sharing.ts';
import { sentences } from '../../../text/format.ts';
import * as coachMessages from '../../../text/messages/terminal-coach.ts';
import * as reviewMessages from '../../../text/messages/terminal-review.ts';
import type { Reply } from '../../terminal/line-mode.ts';
import { TASKS } from './tasks.ts';

const WORDS = ['hint', 'undo', 'review', 'codes', 'replay', 'share'] as const;

export interface Spoken<Word extends string = (typeof WORDS)[number]> {
  readonly word: Word;
  /** What follows the word on its line. */
  readonly rest: string;
}

/** Null unless the line begins with one of the words. */
export function readWord<const Word extends string>(line: string, words: readonly Word[]): Spoken<Word> | null {
  const tidied = tidy(line);
  const [, first, rest = ''] = (tidied.ok && /^([a-z]+)[\s:,.!?]*(.*)$/s.exec(tidied.value)) || [];
  const word = words.find((candidate) => candidate === first);
  return word ? { word, rest } : null;
}

export const readCoachWord = (line: string): Spoken | null => readWord(line, WORDS);

export function refuseWord(code: keyof typeof WORD_REFUSALS): Reply {
  return { text: WORD_REFUSALS[code](), refused: code };
}

/** A row from 1, or the refusal. */
export function readRow({ word, rest }: Spoken<string>, rows: number): number | Reply {
  const row = /^\d+$/.test(rest) ? Number(rest) : 0;
  return row >= 1 && row <= rows ? row : { text: explainRowNumber(word, rows), refused: 'no-such-row' };
}

/** Each call gives the next step for the same clues, unless it names a step. */
export function createHintWords(): (request: HintRequest, named?: HintStep) => Promise<Reply> {
  let last: { position: string; step: HintStep } | undefined;
  return async (request, named) => {
    const position = JSON.stringify([request.board, request.clues]);
    const step = named ?? nextStep(request, last?.position === position ? last.step : null);
    if (!named) last = { position, step };
    const advice = await TASKS.advise({ request, step });
    const note = request.steps.length === 1 && coachMessages.raceNote();
    return { text: sentences(advice.text, note), fields: { hint: { step, ...advice } } };
  };
}

export async function reviewInWords(game: SharedGame): Promise<Reply> {
  if (game.race) {
    const counts = await TASKS.countsLeft(game);
    const lines = game.guesses.map((_, index) =>
      reviewMessages.aboutGuess({ row: index + 1, sentences: text.describeRaceRow(counts, index) }),
    );
    const rows = game.guesses.map((guess, index) => ({ guess, before: counts[index], after: counts[index + 1] }));
    return { text: [reviewMessages.raceHasNoGrade(), ...lines].join('\n'), fields: { review: { rows } } };
  }
  const review = await TASKS.review({ round: game });
  const rows = game.adversary ? review.rows.map((row) => ({ ...row, luck: null })) : review.rows;
  return { text: text.narrateReview(review, game).join('\n'), fields: { review: { ...review, rows } } };
}

export async function codesInWords(round: SharedGame, spoken: Spoken): Promise<Reply> {
  const rows = readRow(spoken, round.guesses.length);
  if (typeof rows !== 'number') return rows;
  const survey = await TASKS.codesLeft({ round, rows });
  const { remaining, codes } = survey;
  return { text: `${text.describeCodesLeft(survey, rows)}\n${codes.join(' ')}`, fields: { remaining, codes } };
}

export async function shareInWords(game: SharedGame): Promise<Reply> {
  const code = (await import('../../../records/share-code.ts')).writeShareCode(game);
  return { text: describeSharing(code, game).join('\n'), fields: { code } };
}
