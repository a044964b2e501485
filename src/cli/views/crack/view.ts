import type { CrackAction, CrackController, CrackView } from '../../../play/crack.ts';
import { seenBy } from '../../../play/seen-by.ts';
import { parseClue } from '../../../rules/parse-clue.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { describeCount } from '../../../text/coach.ts';
import { describeConflict, describeCorrections, introduceCrack } from '../../../text/crack.ts';
import { explainFailure } from '../../../text/failures.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as messages from '../../../text/messages/terminal-crack.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import * as text from '../../../text/terminal/crack.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import type { Message } from '../../terminal/page.ts';
import { openHelp } from '../../terminal/reader.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';
import { chooseBoard } from '../classic/levels.ts';
import { thinkingBar, refuse, say, type KeyAction, type Navigation } from '../game-view.ts';
import { drawCrack } from './board.ts';
import {
  clueOfTypedRow,
  codeOfTypedRow,
  typedRowOf,
  typedRowOfClue,
  editTypedRow,
  type TypedRow,
} from './typed-row.ts';

function promptOf({ board, clues }: CrackView, draft: TypedRow | null): text.CrackPrompt | null {
  if (!draft) return null;
  if (draft.row !== clues.length + 1) return draft.row === 'secret' ? 'secret' : 'edit';
  return draft.cursor <= board.pegs ? 'guess' : draft.cursor === board.pegs + 1 ? 'black' : 'white';
}

function messagesFor(shown: CrackView, prompt: text.CrackPrompt | null): Message[] {
  const { board, notation, clues, conflict, solvedRow, offer, progress, failure } = shown;
  const prompts: Message[] = prompt ? [{ text: text.promptCrack(prompt, notation, board), tone: 'plain' }] : [];
  if (solvedRow) return [{ text: text.describeSolved(clues, solvedRow, notation), tone: 'good' }, ...prompts];
  if (conflict)
    return [refuse(describeConflict(conflict)), prompts[0] ?? { text: messages.fixByKeys(), tone: 'plain' }];
  if (failure) return prompt ? prompts : [refuse(explainFailure(failure))];
  if (prompt !== 'black' && prompt !== 'white' && prompt !== null) return prompts;
  if (!offer) return [say(thinkingBar(progress)), ...prompts];
  return [say(clues.length === 0 ? introduceCrack(board, notation) : describeCount(offer)), ...prompts];
}

export function crackScene(stage: Stage, navigation: Navigation, crack: CrackController): Scene {
  /** What the player has begun. Without it, the computer's guess waits for its marks. */
  let typed: TypedRow | null = null;
  let note: Message | void;
  let { clues: typedOver } = crack.view();
  crack.subscribe(() => {
    const { clues } = crack.view();
    // What was typed is dropped when the rows change, here or in another terminal.
    if (clues !== typedOver) [typed, typedOver] = [null, clues];
  });

  const seen = (): CrackView => seenBy(crack.view(), navigation.notation);
  const newRow = (): number => crack.view().clues.length + 1;
  const type = (next: TypedRow | null): void => void (typed = next);

  function draft(): TypedRow | null {
    const { board, offer } = crack.view();
    return typed ?? (offer && typedRowOf(newRow(), board, offer.guess));
  }

  function send(action: CrackAction): Message | void {
    const outcome = crack.send(action);
    if (!outcome.ok) return refuse(text.explainCrack(outcome.error, seen().notation));
    const [event] = outcome.value;
    if (event?.type === 'removed') return say(messages.rowRemoved(event));
    if (event?.type === 'corrected')
      return { text: describeCorrections(event.corrections, seen().notation), tone: 'coach' };
  }

  function refuseNewRow(): Message | void {
    const { cannotAdd, conflict, failure } = crack.view();
    // A conflict or a failure is on the screen already.
    if (!conflict && !failure) return refuse(text.explainCrack(cannotAdd ?? { code: 'no-guess-yet' }, seen().notation));
  }

  function enter(done: TypedRow): Message | void {
    if (done.row === 'secret') {
      const secret = codeOfTypedRow(done, seen());
      return secret.ok ? send({ type: 'tell-secret', secret: secret.value }) : refuse(secret.error);
    }
    const clue = clueOfTypedRow(done, seen());
    if (!clue.ok) return refuse(clue.error);
    const { guess, ...marks } = clue.value;
    return send(done.row === newRow() ? { type: 'add', guess, marks } : { type: 'edit', row: done.row, guess, marks });
  }

  /** Rows fill from the bottom, so the marked ones lie below the new one. Either arrow leads into them. */
  function moveRow(step: 1 | -1): void {
    const { board, clues, conflict } = crack.view();
    const from = typeof typed?.row === 'number' ? typed.row : newRow();
    const row = from === newRow() ? (conflict?.at(-1) ?? clues.length) : Math.max(1, from + step);
    const clue = clues[row - 1];
    type(clue ? typedRowOfClue(row, board, clue) : null);
  }

  function removeRow(): Message | void {
    if (typeof typed?.row !== 'number' || typed.row === newRow()) return refuse(messages.refuseNoRowToRemove());
    return send({ type: 'remove', row: typed.row });
  }

  function review(): Message | void {
    const { finished } = crack.view();
    return finished ? navigation.review(finished) : refuse(messages.refuseReview());
  }

  const keys = new Map<string, KeyAction>([
    ['arrowup', () => moveRow(1)],
    ['arrowdown', () => moveRow(-1)],
    ['delete', removeRow],
    ['escape', () => type(null)],
    ['g', () => (crack.view().status === 'playing' ? type(typedRowOf(newRow(), crack.view().board)) : refuseNewRow())],
    ['t', () => type(typedRowOf('secret', crack.view().board))],
    ['i', review],
    ['n', () => send({ type: 'restart' })],
    ['l', () => chooseBoard(stage, crack.view().board, (board) => send({ type: 'restart', board }))],
    ['?', () => openHelp(stage, text.crackHelp(seen().notation))],
    ['q', () => stage.quit()],
  ]);

  function press({ name, mayBeKeyRepeat }: KeyPress): Message | void {
    // A second Enter must not talk over what the first one brought.
    if (name === 'enter' && mayBeKeyRepeat) return note;
    crack.send({ type: 'refresh' });
    if (keys.has(name)) return keys.get(name)!();
    const shown = draft();
    if (!shown) return name === 'enter' && crack.view().failure ? send({ type: 'retry' }) : refuseNewRow();
    if (name === 'enter') return enter(shown);
    const edited = editTypedRow(shown, name, seen());
    return edited?.ok ? type(edited.value) : refuse(edited?.error ?? frameMessages.unusedKey());
  }

  /** A pasted code or clue fills the row, and waits for Enter. */
  function paste(pasted: string): Message | void {
    crack.send({ type: 'refresh' });
    const { board, status, notation } = seen();
    const row = draft()?.row ?? (status === 'playing' ? newRow() : null);
    if (row === null) return refuseNewRow();
    const read =
      row !== 'secret' && pasted.includes(':')
        ? parseClue(pasted, board, notation)
        : parseCode(pasted, board, notation);
    if (!read.ok) return refuse(explainInput(read.error, notation));
    type(typeof read.value === 'string' ? typedRowOf(row, board, read.value) : typedRowOfClue(row, board, read.value));
  }

  return {
    controller: crack,
    page() {
      const shown = seen();
      const { board, notation, clues, conflict } = shown;
      const prompt = promptOf(shown, draft());
      const standing = messagesFor(shown, prompt);
      return {
        title: text.titleCrack(board),
        // Corrections may need every line.
        messages: !note ? standing : note.tone === 'coach' ? [note] : [note, standing.at(-1)!],
        question: shown.confirmation && { text: messages.askStartAgain(), reply: send },
        legend: text.crackLegend(shown, prompt),
        drawBody: (canvas) => drawCrack(canvas, { board, notation, clues, draft: draft(), conflict: conflict ?? [] }),
      };
    },
    onKey: (key) => void (note = press(key)),
    onPaste: (pasted) => void (note = paste(pasted)),
  };
}
