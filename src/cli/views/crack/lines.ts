import { unsavedPlatform } from '../../../node/platform.ts';
import { whenIdle } from '../../../play/controller.ts';
import { openCrack, type CrackAction, type CrackRefusal } from '../../../play/crack.ts';
import { seenBy } from '../../../play/seen-by.ts';
import { CRACK_SAVE_NAME } from '../../../records/crack-save.ts';
import type { Board } from '../../../rules/board.ts';
import type { ClueRefusal } from '../../../rules/clue.ts';
import { parseAnswer, parseClue } from '../../../rules/parse-clue.ts';
import type { Code } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { ok, type Result } from '../../../rules/result.ts';
import type { Answer } from '../../../rules/score.ts';
import { introduceCrack } from '../../../text/crack.ts';
import { sentences } from '../../../text/format.ts';
import * as text from '../../../text/terminal/crack.ts';
import { CRACK_WORDS, crackWords } from '../../../text/terminal/lines.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { readRow, readWord, type TypedWord } from '../typed-words.ts';

/** A whole clue, or the marks alone. */
function readMarks(
  line: string,
  board: Board,
  notation: Notation,
): Result<{ marks: Answer; guess?: Code }, ClueRefusal> {
  const read: Result<Answer & { guess?: Code }, ClueRefusal> = line.normalize('NFKC').includes(':')
    ? parseClue(line, board, notation)
    : parseAnswer(line, board.pegs, notation);
  return read.ok ? ok({ marks: read.value, guess: read.value.guess }) : read;
}

export function crackLines(board: Board, player: Notation): LineGame {
  const crack = openCrack(unsavedPlatform(), { saveName: CRACK_SAVE_NAME, board });
  const { notation } = seenBy(crack.view(), player);
  const refuse = (refusal: CrackRefusal): Reply => ({
    text: text.explainCrack(refusal, notation),
    refused: refusal.code,
  });

  async function send(action: CrackAction): Promise<Reply> {
    const outcome = crack.send(action);
    if (!outcome.ok) return refuse(outcome.error);
    const [event] = outcome.value;
    const shown = seenBy(await whenIdle(crack), player);
    return {
      text: sentences(event && text.announceCrack(event, shown), text.describeStanding(shown)),
      refused: shown.failure ?? undefined,
      fields: event?.type === 'corrected' ? { corrections: event.corrections } : {},
    };
  }

  async function addRow(line: string): Promise<Reply> {
    const shown = crack.view();
    if (shown.conflict) return { text: text.describeStanding(shown), refused: 'conflict' };
    if (shown.cannotAdd) return refuse(shown.cannotAdd);
    const row = readMarks(line, board, notation);
    if (!row.ok) return refuse(row.error);
    if (row.value.guess || shown.offer) return send({ type: 'add', ...row.value });
    // The computer failed to guess, so these marks are for nothing. It tries again.
    const reply = await send({ type: 'retry' });
    return { ...reply, refused: reply.refused ?? 'no-guess-yet' };
  }

  function restart(): Promise<Reply> {
    const reply = send({ type: 'restart' });
    // A line is typed with more care than a key is pressed, so it needs no second one.
    return crack.view().confirmation ? send({ type: 'confirm' }) : reply;
  }

  function obey({ word, rest }: TypedWord<(typeof CRACK_WORDS)[number]>): Reply | Promise<Reply> {
    if (word === 'new') return restart();
    if (word === 'undo') return send({ type: 'remove' });
    if (word === 'secret') {
      const secret = parseCode(rest, board, notation);
      return secret.ok ? send({ type: 'tell-secret', secret: secret.value }) : refuse(secret.error);
    }
    const [, number = '', marks = ''] = /^(\d+)[\s:]*(.*)$/s.exec(rest) ?? [];
    const row = readRow({ word, rest: word === 'edit' ? number : rest }, crack.view().clues.length);
    if (typeof row !== 'number') return row;
    if (word === 'remove') return send({ type: 'remove', row });
    const edited = readMarks(marks, board, notation);
    return edited.ok ? send({ type: 'edit', row, ...edited.value }) : refuse(edited.error);
  }

  return {
    async opening() {
      const first = await send({ type: 'refresh' });
      return { ...first, text: [introduceCrack(board, notation), crackWords(notation), first.text].join('\n') };
    },
    play(line) {
      const typed = readWord(line, CRACK_WORDS);
      return typed ? obey(typed) : addRow(line);
    },
    screen() {
      const { status, clues, offer, conflict, failure } = crack.view();
      const remaining = offer?.remaining ?? (failure ? null : Number(status === 'solved'));
      const { guess = null, exact = null, remainingExact = !failure } = offer ?? {};
      return { status, rows: clues, guess, remaining, remainingExact, exact, conflict };
    },
  };
}
