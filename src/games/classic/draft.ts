import type { Board } from '../../rules/board.ts';
import { symbolOf, type Code, type Color } from '../../rules/code.ts';
import { countEmpty, EMPTY, emptyEntry, placeToErase, withSymbol, type Entry } from '../../rules/entry.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { Round } from '../../rules/round.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';
import type { ClassicRefusal, Draft, DraftInput } from './types.ts';

type Edit = Result<Draft, ClassicRefusal>;

export function emptyDraft(pegs: number): Draft {
  return { entry: emptyEntry(pegs), cursor: 1, selected: 1, held: [], crossed: [] };
}

/** The first empty hole after a place, wrapping round; null in a full row. */
function nextEmpty(entry: Entry, after = 0): number | null {
  const later = entry.indexOf(EMPTY, after);
  return (later >= 0 ? later : entry.indexOf(EMPTY)) + 1 || null;
}

/** Every change to the row goes through here, so that a peg which changes is no longer held. */
export function withEntry(draft: Draft, entry: Entry, cursor = nextEmpty(entry)): Draft {
  return { ...draft, entry, cursor, held: draft.held.filter((place) => entry[place - 1] === draft.entry[place - 1]) };
}

function toggled(items: readonly number[], item: number): number[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item].sort((a, b) => a - b);
}

/** The code, but with the held pegs in their places. */
export function aroundHeld({ entry, held }: Draft, code: Entry): Entry {
  return [...code].map((symbol, index) => (held.includes(index + 1) ? entry[index] : symbol)).join('');
}

/** The row that follows a guess: empty but for the held pegs. */
export function draftAfter(draft: Draft, guess: Code): Draft {
  const played = withEntry(draft, guess);
  return withEntry(played, aroundHeld(played, emptyEntry(guess.length)));
}

/** An earlier guess in the row, ready to be typed over from the first hole that is not held. */
export function draftFrom(draft: Draft, guess: Code): Draft {
  const next = withEntry(draft, guess);
  return { ...next, cursor: [...guess].findIndex((_, index) => !next.held.includes(index + 1)) + 1 };
}

function typeColor(draft: Draft, color: Color): Edit {
  const { cursor, held } = draft;
  if (cursor === null) return fail({ code: 'row-full' });
  const entry = withSymbol(draft.entry, cursor, symbolOf(color));
  // After typing over a peg, the cursor goes to the next peg that is not held. After filling a hole, to the next hole.
  const isOverwriting = draft.entry[cursor - 1] !== EMPTY;
  const following = [...entry].findIndex((_, index) => index >= cursor && !held.includes(index + 1)) + 1;
  const next = isOverwriting && following > 0 ? following : nextEmpty(entry, cursor);
  return ok({ ...withEntry(draft, entry, next), selected: color });
}

function erase(draft: Draft, place: number | null): Edit {
  if (place === null || draft.entry[place - 1] === EMPTY) return fail({ code: 'nothing-to-erase' });
  return ok(withEntry(draft, withSymbol(draft.entry, place, EMPTY), place));
}

function fill(draft: Draft, symbol: string, { repeats }: Board): Edit {
  const empty = countEmpty(draft.entry);
  if (empty === 0) return fail({ code: 'row-full' });
  if (!repeats && (empty > 1 || draft.entry.includes(symbol))) return fail({ code: 'fill-would-repeat' });
  return ok(withEntry(draft, draft.entry.replaceAll(EMPTY, symbol)));
}

function hold(draft: Draft, place: number): Edit {
  if (draft.entry[place - 1] === EMPTY) return fail({ code: 'nothing-to-hold' });
  const held = toggled(draft.held, place);
  // With every peg held, a double press on Guess would spend two turns.
  return held.length === draft.entry.length ? fail({ code: 'all-held' }) : ok({ ...draft, held });
}

function checkRanges({ board, rows }: Round, input: DraftInput): ClassicRefusal | null {
  const { color, place, from, row } = input as { color?: Color; place?: number; from?: number; row?: number };
  const isBad = (value: number | undefined, most: number, neededBy: string[]): boolean =>
    value === undefined ? neededBy.includes(input.type) : !isIntegerIn(value, 1, most);

  if (isBad(color, board.colors, ['select', 'type', 'cross'])) {
    return { code: 'color-out-of-range', color: color ?? 0, colors: board.colors };
  }
  if (isBad(place, board.pegs, ['paint', 'cursor', 'swap', 'hold']) || isBad(from, board.pegs, ['swap'])) {
    return { code: 'no-such-place', pegs: board.pegs };
  }
  return isBad(row, rows.length, ['copy']) ? { code: 'no-such-row', rows: rows.length } : null;
}

export function editDraft(round: Round, draft: Draft, input: DraftInput): Edit {
  const outOfRange = checkRanges(round, input);
  if (outOfRange) return fail(outOfRange);
  const { entry, selected } = draft;

  switch (input.type) {
    case 'select':
      return ok({ ...draft, selected: input.color });
    case 'paint':
      return ok(withEntry(draft, withSymbol(entry, input.place, symbolOf(input.color ?? selected))));
    case 'type':
      return typeColor(draft, input.color);
    case 'cursor':
      return ok({ ...draft, cursor: input.place });
    case 'erase':
      return erase(draft, input.place ?? placeToErase(entry, draft.cursor, draft.held));
    case 'swap': {
      const moved = withSymbol(entry, input.place, entry.charAt(input.from - 1));
      return ok(withEntry(draft, withSymbol(moved, input.from, entry.charAt(input.place - 1))));
    }
    case 'clear':
      return ok(withEntry(draft, emptyEntry(entry.length)));
    case 'fill':
      return fill(draft, symbolOf(input.color ?? selected), round.board);
    case 'copy':
      return ok(draftFrom(draft, aroundHeld(draft, round.rows[input.row - 1]!.guess)));
    case 'hold':
      return hold(draft, input.place);
    case 'cross':
      return ok({ ...draft, crossed: toggled(draft.crossed, input.color) });
    default:
      return fail({ code: 'bad-input' });
  }
}
