// The address of a position on the analysis board, such as `solver?board=4x6&clues=1122:1,0+3345:1,2`.
import { storedNotation } from '../../games/classic/board-notation.ts';
import { MAX_CRACK_ROWS } from '../../records/crack-save.ts';
import { formatBoard, LEVELS, sameBoard } from '../../rules/board.ts';
import { formatClue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import type { Notation } from '../../rules/notation.ts';
import { parseClues, type ParseCluesRefusal } from '../../rules/parse-clues.ts';
import type { Position } from '../../rules/position.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { AnalysisSetup, Mode } from '../analysis.ts';
import { findStrayOption } from './address-options.ts';
import { BOARD_OPTIONS, isOn, readBoardOptions, type ClassicAddressRefusal } from './classic-address.ts';
import { crackSaveName } from './save-names.ts';

const OPTIONS = [...BOARD_OPTIONS, 'clues', 'weigh', 'easy', 'possible-only', 'crack'];

export type AnalysisAddressRefusal =
  | ClassicAddressRefusal
  | { readonly code: 'refused-clues'; readonly cause: ParseCluesRefusal | { readonly code: 'too-many-rows' } };

/** A position that an address gives has no save, so that a link never displaces the player's own rows. */
export function readAnalysisAddress(
  options: URLSearchParams,
  notation?: Notation,
): Result<AnalysisSetup, AnalysisAddressRefusal> {
  const stray = findStrayOption(options, OPTIONS);
  const named = stray ? fail(stray) : readBoardOptions(options);
  if (!named.ok) return named;
  const easy = isOn(options, 'easy');
  const setup = {
    board: named.value,
    notation,
    easy,
    possibleOnly: isOn(options, 'possible-only'),
    mode: isOn(options, 'crack') ? 'crack' : 'analysis',
    draft: options.get('weigh') ?? '',
  } as const;
  if (!easy && !options.has('clues')) return ok({ ...setup, saveName: crackSaveName(named.value) });

  // A link may have taken the end of a sentence with it. Among easy marks, a dot is a miss.
  const text = (options.get('clues') ?? '').replace(easy ? /[!?]$/ : /[.!?]$/, '');
  const read = parseClues(text, named.value ?? LEVELS.beginner, { ...notation, easy });
  if (!read.ok) return fail({ code: 'refused-clues', cause: read.error });
  const { clues, shown } = read.value;
  if (clues.length > MAX_CRACK_ROWS) return fail({ code: 'refused-clues', cause: { code: 'too-many-rows' } });
  return ok({ ...setup, saveName: null, clues, notation: { marks: shown, ...notation } });
}

export interface AddressedPosition extends Position {
  readonly possibleOnly?: boolean;
  readonly notation?: Notation;
  readonly mode?: Mode;
  /** A guess to weigh. */
  readonly own?: Code | null;
}

/**
 * The address, after `#/`. None of its values needs escaping. Unless `isExplicit`, it leaves out `clues` when there
 * are none, and so stays the address of a save.
 */
export function analysisAddress(position: AddressedPosition, { isExplicit = true } = {}): string {
  const { board, clues, easy, possibleOnly, mode, own } = position;
  const { pegs, palette = [], marks } = storedNotation(board, position.notation) ?? {};
  const hasClues = isExplicit || clues.length > 0;
  const hasPalette = palette.length >= board.colors;
  const options = [
    (hasClues || hasPalette || !sameBoard(board, LEVELS.beginner)) && `board=${formatBoard(board)}`,
    !board.repeats && 'no-repeats',
    easy && 'easy',
    possibleOnly && 'possible-only',
    mode === 'crack' && 'crack',
    pegs && `pegs=${pegs}`,
    hasPalette && `palette=${palette.join()}`,
    marks && `marks=${marks}`,
    hasClues && `clues=${clues.map(formatClue).join('+')}`,
    own && `weigh=${own}`,
  ].filter(Boolean);
  return options.length > 0 ? `solver?${options.join('&')}` : 'solver';
}
