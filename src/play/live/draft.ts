// What a player is still typing. It stays on their device until it is a whole move.
import type { CodeScreen, NimScreen } from '../../games/cartridge/screen.ts';
import type { CartridgeRefusal, Key } from '../../games/cartridge/types.ts';
import { draftAfter, emptyDraft } from '../../games/classic/draft.ts';
import type { ClassicScreen } from '../../games/classic/screen.ts';
import type { ClassicRefusal, Draft, DraftInput } from '../../games/classic/types.ts';
import type { Move } from '../../games/match/schemas.ts';
import type { MatchView, PairView, PartyView } from '../../games/match/types.ts';
import type { DraftRecord } from '../../records/seat.ts';
import { checkCode } from '../../rules/code.ts';
import { countEmpty } from '../../rules/entry.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { planTap, type Tap } from '../taps.ts';
import { boardOf, editRow, restoreRow } from './board.ts';
import { afterKeys, televisionOf, wholeMove } from './keypad.ts';

export type DraftAction =
  /** Keys of the player's own keypad. They count all together or not at all. */
  | { readonly type: 'press'; readonly keys: readonly Key[] }
  /** An edit of the row in a party, or the guess of it. */
  | { readonly type: 'edit'; readonly input: DraftInput | { readonly type: 'guess' } }
  | ({ readonly type: 'tap' } & Tap);

export type DraftEvent = { readonly type: 'keyed' } | { readonly type: 'drafted'; readonly input: DraftInput };

/** The draft changed, or it is a whole move. */
type Outcome = Result<
  { readonly events: readonly DraftEvent[]; readonly move?: Move },
  CartridgeRefusal | ClassicRefusal
>;

export interface Drafting {
  /** Call it with each view. True if the draft's turn has passed. */
  readonly follow: (view: MatchView) => boolean;
  /** Only while it is the player's turn. */
  readonly act: (view: MatchView, action: DraftAction) => Outcome;
  readonly television: (view: MatchView) => CodeScreen | NimScreen | null;
  readonly board: (view: MatchView) => ClassicScreen | null;
  readonly record: () => DraftRecord;
}

export function isEnter(action: DraftAction): boolean {
  return action.type === 'press' ? action.keys.includes('#') : action.type === 'edit' && action.input.type === 'guess';
}

const turnOf = ({ round, phase, rows, stacks }: MatchView): string => [round, phase, rows.length, stacks].join(' ');

export function createDrafting(saved?: DraftRecord): Drafting {
  let turn = saved?.turn ?? '';
  let keys: Key[] = saved?.keys ?? [];
  let row: Draft | undefined;
  /** Where the last tap put a color, from which the very next tap may move it. */
  let landed: number | undefined;

  function press(view: PairView, pressed: readonly Key[]): Outcome {
    const isEntered = pressed.at(-1) === '#';
    const next = [...keys, ...pressed.filter((key) => key !== '#')];
    const table = afterKeys(view, next);
    if (!table.ok) return table;
    const move = isEntered ? wholeMove(table.value) : ok(undefined);
    if (!move.ok) return move;
    keys = next;
    return ok({ events: isEntered ? [] : [{ type: 'keyed' }], move: move.value });
  }

  function edit(view: PartyView, inputs: readonly DraftInput[]): Outcome {
    for (const input of inputs) {
      const edited = editRow(view, row!, input);
      if (!edited.ok) return edited;
      row = edited.value;
    }
    return ok({ events: [{ type: 'drafted', input: inputs.at(-1)! }] });
  }

  function guess({ board }: PartyView): Outcome {
    const missing = countEmpty(row!.entry);
    if (missing > 0) return fail({ code: 'unfinished', missing });
    const code = checkCode(row!.entry, board);
    return code.ok ? ok({ events: [], move: { type: 'guess', code: code.value } }) : code;
  }

  return {
    follow(view) {
      const hasPassed = turn !== turnOf(view);
      if (hasPassed) [keys, landed] = [[], undefined];
      // Stored keys may be any keys.
      if (view.game !== 'party' && (keys.includes('#') || !afterKeys(view, keys).ok)) keys = [];
      if (view.game === 'party') {
        const isSameRound = turn.startsWith(`${view.round} `);
        const last = view.rows.at(-1);
        row ??= saved && restoreRow(view, saved);
        if (!row || !isSameRound) row = emptyDraft(view.board.pegs);
        else if (hasPassed && last) row = draftAfter(row, last.guess);
      }
      turn = turnOf(view);
      return hasPassed;
    },
    act(view, action) {
      if (view.game !== 'party')
        return action.type === 'press' ? press(view, action.keys) : fail({ code: 'bad-input' });
      if (action.type === 'press') return fail({ code: 'bad-input' });
      const plan = action.type === 'tap' ? planTap(boardOf(view, row!)!, action, landed) : null;
      landed = plan?.landed;
      if (action.type === 'tap') return edit(view, plan!.inputs);
      return action.input.type === 'guess' ? guess(view) : edit(view, [action.input]);
    },
    television: (view) => (view.game === 'party' ? null : televisionOf(view, keys)),
    board: (view) => (view.game === 'party' ? boardOf(view, row!) : null),
    record: () => ({
      turn,
      keys,
      entry: row?.entry ?? '',
      held: [...(row?.held ?? [])],
      crossed: [...(row?.crossed ?? [])],
    }),
  };
}
