// A player's own board in a party, with the row that only this device knows.
import { notationOn } from '../../games/classic/board-notation.ts';
import { editDraft, emptyDraft } from '../../games/classic/draft.ts';
import type { ClassicScreen } from '../../games/classic/screen.ts';
import type { ClassicInput, ClassicRefusal, Draft, DraftInput } from '../../games/classic/types.ts';
import type { PartyView } from '../../games/match/types.ts';
import type { DraftRecord } from '../../records/seat.ts';
import { colorsOf } from '../../rules/code.ts';
import type { Result } from '../../rules/result.ts';

export function editRow(view: PartyView, draft: Draft, input: DraftInput): Result<Draft, ClassicRefusal> {
  return editDraft({ board: view.board, limit: view.guesses, secret: null, rows: view.rows }, draft, input);
}

/** It is made again by the rules, which leave out whatever does not fit this board. */
export function restoreRow(view: PartyView, { entry, held, crossed }: DraftRecord): Draft {
  const inputs: DraftInput[] = [
    ...colorsOf(entry).map((color, index) => ({ type: 'paint', place: index + 1, color }) as const),
    ...held.map((place) => ({ type: 'hold', place }) as const),
    ...crossed.map((color) => ({ type: 'cross', color }) as const),
  ];
  return inputs.reduce((draft, input) => {
    const edited = editRow(view, draft, input);
    return edited.ok ? edited.value : draft;
  }, emptyDraft(view.board.pegs));
}

/** Null for one who watches, and before the player's first round. */
export function boardOf(view: PartyView, draft: Draft): ClassicScreen | null {
  const { board, guesses: limit, rows } = view;
  const status = view.players.find(({ seat }) => seat === view.you)?.status ?? 'waiting';
  if (status === 'waiting' || status === 'watching') return null;
  return {
    ...{ board, limit, strict: false, adversary: false, easy: false, waiting: false },
    ...draft,
    notation: notationOn(board),
    status: status === 'playing' ? 'playing' : status === 'solved' ? 'won' : 'lost',
    guessesLeft: limit - rows.length,
    rows,
    secret: status === 'solved' ? rows.at(-1)!.guess : view.secret,
  };
}

/** Whether a party takes this input of Classic. It has no undo. */
export function isEdit(input: ClassicInput | null): input is DraftInput | { readonly type: 'guess' } {
  return input !== null && input.type !== 'undo' && input.type !== 'answer';
}
