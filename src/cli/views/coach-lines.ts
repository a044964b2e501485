// The coach's replies in line mode, for both games.
import { unsavedPlatform } from '../../node/platform.ts';
import { whenIdle, type Controller } from '../../play/controller.ts';
import type { HintAction, HintView } from '../../play/hints.ts';
import { openReview } from '../../play/review.ts';
import { notationOfGame } from '../../play/seen-by.ts';
import { writeShareCode, type SharedGame } from '../../records/share-code.ts';
import type { Notation } from '../../rules/notation.ts';
import { describeAdvice } from '../../text/coach.ts';
import { sentences } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-review.ts';
import { describeHintView } from '../../text/terminal/coach.ts';
import { nowHelped, offerWhy } from '../../text/terminal/lines.ts';
import * as text from '../../text/terminal/review.ts';
import type { Reply } from '../terminal/line-mode.ts';
import { readRow, refuseFailed, refuseWord, type TypedWord } from './typed-words.ts';

/** For a hint that has arrived or failed. */
export function hintReply(hint: HintView, notation: Notation, wasHelped: boolean): Reply {
  const { step, advice, guess, failure } = hint;
  if (failure) return refuseFailed(failure);
  return {
    text: sentences(describeHintView(hint, notation), hint.offersWhy && offerWhy(), !wasHelped && nowHelped()),
    fields: { hint: { step, text: describeAdvice(advice!, notation), guess: guess ?? undefined } },
  };
}

type Coached = Controller<{ readonly hint: HintView | null; readonly isBusy: boolean }, HintAction, unknown, unknown>;

/** All the reasons at once, a line each. */
export async function whyReply(game: Coached, notation: Notation): Promise<Reply> {
  if (!game.view().hint?.offersWhy) return refuseWord('no-why');
  const lines: string[] = [];
  do {
    game.send({ type: 'hint', why: lines.length === 0 });
    const { advice, failure } = (await whenIdle(game)).hint!;
    if (failure) return refuseFailed(failure);
    lines.push(describeAdvice(advice!, notation));
  } while (game.view().hint!.next === 'why');
  return { text: lines.join('\n'), fields: { hint: { step: 'why', text: sentences(...lines) } } };
}

export async function reviewReply(game: SharedGame, player?: Notation): Promise<Reply> {
  const view = await whenIdle(openReview(unsavedPlatform(), game));
  const { review, counts, hasLuck, failure } = view;
  if (failure) return refuseFailed(failure);
  if (review) {
    const rows = hasLuck ? review.rows : review.rows.map((row) => ({ ...row, luck: null }));
    return {
      text: text.narrateReview(review, view, notationOfGame(game, player)).join('\n'),
      fields: { review: { ...review, rows } },
    };
  }
  const lines = game.guesses.map((_, n) =>
    messages.aboutGuess({ row: n + 1, sentences: text.describeRaceRow(counts, n) }),
  );
  const rows = game.guesses.map((guess, n) => ({ guess, before: counts![n], after: counts![n + 1] }));
  return { text: [messages.raceHasNoGrade(), ...lines].join('\n'), fields: { review: { rows } } };
}

export async function codesReply(game: SharedGame, typed: TypedWord): Promise<Reply> {
  const row = readRow(typed, game.guesses.length);
  if (typeof row !== 'number') return row;
  const review = openReview(unsavedPlatform(), game, { isGraded: false });
  review.send({ type: 'list-codes', row });
  const { survey, failure } = (await whenIdle(review)).list!;
  if (!survey) return refuseFailed(failure!);
  const { remaining, codes } = survey;
  return { text: `${text.describeCodesLeft(survey, row)}\n${codes.join(' ')}`, fields: { remaining, codes } };
}

export function shareReply(game: SharedGame): Reply {
  const code = writeShareCode(game);
  return { text: text.describeSharing(code, game).join('\n'), fields: { code } };
}
