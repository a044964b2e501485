import { DEFAULT_GUESSES, MAX_GUESSES } from '../../../games/classic/game.ts';
import type { CrackSession } from '../../../play/crack-session.ts';
import { MAX_CRACK_ROWS } from '../../../records/crack-save.ts';
import type { Board } from '../../../rules/board.ts';
import { isWinning, parseClue } from '../../../rules/clue.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as text from '../../../text/terminal/crack.ts';
import { describeThinking } from '../../../text/terminal/coach.ts';
import { describeCorrections, introduceCrack } from '../../../text/crack.ts';
import * as crackMessages from '../../../text/messages/terminal-crack.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import { classicGame } from '../classic/game-record.ts';
import { chooseBoard } from '../classic/levels.ts';
import { openHelp } from '../../terminal/help.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import type { Message } from '../../terminal/page.ts';
import type { Places } from '../../terminal/places.ts';
import { ask } from '../../terminal/question.ts';
import type { Stage, View } from '../../terminal/view.ts';
import { drawCrack } from './board.ts';
import { createCodebreaker, type Thought } from './codebreaker.ts';
import { clueOfDraft, codeOfDraft, draftOf, draftOfClue, editDraft, type Draft } from './draft.ts';
import { correctedBy } from './standing.ts';

export interface CrackView extends View {
  /** Asks first if rows would be lost. */
  restart(board: Board): void;
}

function messagesFor(thought: Thought, task: text.CrackTask | null, row: number, board: Board): Message[] {
  const { status, verdict, offer, progress } = thought;
  const prompts: Message[] = task ? [{ text: text.promptCrack(task), tone: 'plain' }] : [];
  if (status === 'solved') return [{ text: verdict, tone: 'good' }, ...prompts];
  if (status === 'conflict')
    return [{ text: verdict, tone: 'bad' }, prompts[0] ?? { text: crackMessages.fixByKeys(), tone: 'plain' }];
  if (task !== 'black' && task !== 'white' && task !== null) return prompts;
  const news = row === 1 ? introduceCrack(board) : offer && describeRemaining(offer.remaining);
  return [{ text: offer && news ? news : describeThinking(progress), tone: 'news' }, ...prompts];
}

export function crackView(stage: Stage, session: CrackSession, places: Places): CrackView {
  /** What the player has begun. Without it, the computer's guess waits for its marks. */
  let typed: Draft | null = null;
  let news: Message | null = null;
  const think = createCodebreaker(session, () => (typed = null));
  const newRow = (): number => session.current().clues.length + 1;

  const say = (said: string): void => void (news = { text: said, tone: 'news' });
  const refuse = (reason: string): void => void (news = { text: reason, tone: 'bad' });

  function draft(): Draft | null {
    const { offer } = think();
    return typed ?? (offer ? draftOf(newRow(), session.current().board, offer.guess) : null);
  }

  function taskOf(shown: Draft | null): text.CrackTask | null {
    if (!shown) return null;
    if (shown.row !== newRow()) return shown.row === 'secret' ? 'secret' : 'edit';
    const { pegs } = session.current().board;
    return shown.cursor <= pegs ? 'guess' : shown.cursor === pegs + 1 ? 'black' : 'white';
  }

  function refuseNewRow(): void {
    const { status } = think();
    // A conflict is on the screen already, with its cure.
    if (status !== 'conflict')
      refuse(status === 'playing' ? crackMessages.refuseWhileThinking() : crackMessages.refuseSolved());
  }

  function enter(done: Draft): void {
    const { board, clues } = session.current();
    if (done.row === 'secret') {
      const secret = codeOfDraft(done, board);
      if (!secret.ok) return refuse(secret.error);
      const corrected = correctedBy(secret.value, clues);
      session.setClues(corrected.clues);
      news = { text: describeCorrections(corrected.corrections), tone: 'coach' };
    } else {
      const clue = clueOfDraft(done, board);
      if (!clue.ok) return refuse(clue.error);
      if (done.row > MAX_CRACK_ROWS) return refuse(text.explainTooManyRows());
      session.setClues(clues.toSpliced(done.row - 1, 1, clue.value));
    }
    typed = null;
  }

  /** Rows fill from the bottom, so the marked ones lie below the new one. Either arrow leads into them. */
  function moveRow(step: 1 | -1): void {
    const { board, clues } = session.current();
    const from = typeof typed?.row === 'number' ? typed.row : newRow();
    const row = from === newRow() ? (think().conflict?.at(-1) ?? clues.length) : Math.max(1, from + step);
    const clue = clues[row - 1];
    typed = clue ? draftOfClue(row, board, clue) : null;
  }

  function removeRow(): void {
    if (typeof typed?.row !== 'number' || typed.row === newRow()) return refuse(crackMessages.refuseNoRowToRemove());
    say(text.describeRemoved(typed.row));
    session.setClues(session.current().clues.toSpliced(typed.row - 1, 1));
  }

  function restart(board: Board): void {
    const clear = (): void => {
      session.restart(board);
      [typed, news] = [null, null];
    };
    if (newRow() > 1 && think().status !== 'solved') ask(stage, view, crackMessages.askStartAgain(), clear);
    else clear();
  }

  function review(): void {
    const { board, clues } = session.current();
    const guesses = clues.slice(0, clues.findIndex(isWinning) + 1).map(({ guess }) => guess);
    if (think().status !== 'solved' || guesses.length > MAX_GUESSES) return refuse(crackMessages.refuseReview());
    const limit = Math.max(DEFAULT_GUESSES, guesses.length);
    places.review(classicGame({ board, limit, secret: guesses.at(-1)!, guesses }));
  }

  const commands = new Map<string, () => void>([
    ['arrowup', () => moveRow(1)],
    ['arrowdown', () => moveRow(-1)],
    ['delete', removeRow],
    ['escape', () => (typed = null)],
    ['g', () => (think().status === 'playing' ? (typed = draftOf(newRow(), session.current().board)) : refuseNewRow())],
    ['t', () => (typed = draftOf('secret', session.current().board))],
    ['i', review],
    ['n', () => restart(session.current().board)],
    ['l', () => chooseBoard(stage, session.current().board, restart)],
    ['?', () => openHelp(stage, text.crackHelp())],
    ['q', () => stage.quit()],
  ]);

  function onKey({ name, mayBeHeld }: KeyPress): void {
    // A second Enter must not talk over what the first one brought.
    if (name === 'enter' && mayBeHeld) return;
    session.refresh();
    news = null;
    const shown = draft();
    const command = commands.get(name);
    if (command) return command();
    if (!shown) return refuseNewRow();
    if (name === 'enter') return enter(shown);
    const edited = editDraft(shown, name, session.current().board);
    if (edited?.ok) typed = edited.value;
    else refuse(edited?.error ?? frameMessages.unusedKey());
  }

  /** A pasted code or clue fills the row, and waits for Enter. */
  function onPaste(pasted: string): void {
    session.refresh();
    news = null;
    const { board } = session.current();
    const row = draft()?.row ?? (think().status === 'playing' ? newRow() : null);
    if (row === null) return refuseNewRow();
    const read = row !== 'secret' && pasted.includes(':') ? parseClue(pasted, board) : parseCode(pasted, board);
    if (!read.ok) return refuse(explainInput(read.error));
    typed = typeof read.value === 'string' ? draftOf(row, board, read.value) : draftOfClue(row, board, read.value);
  }

  const view: CrackView = {
    page() {
      const [thought, shown] = [think(), draft()];
      const { board, clues } = session.current();
      const task = taskOf(shown);
      const messages = messagesFor(thought, task, newRow(), board);
      return {
        title: text.titleCrack(board),
        // Corrections may need every line.
        messages: !news ? messages : news.tone === 'coach' ? [news] : [news, messages.at(-1)!],
        legend: text.crackLegend(task, thought.status === 'solved'),
        drawBody: (canvas) => drawCrack(canvas, { board, clues, draft: shown, conflict: thought.conflict ?? [] }),
      };
    },
    onKey,
    onPaste,
    restart,
  };
  return view;
}
