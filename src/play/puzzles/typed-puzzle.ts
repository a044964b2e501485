// Reads the clues of a player's own puzzle, in every form that the Solver takes. They tell the number of pegs.
import { checkBoard, MAX_PEGS, MIN_PEGS, type Board } from '../../rules/board.ts';
import { formatClue } from '../../rules/clue.ts';
import { parseClues, type ParseCluesRefusal } from '../../rules/parse-clues.ts';
import { readSymbols, type Typing } from '../../rules/parse-code.ts';
import type { Position } from '../../rules/position.ts';
import { fail, type Result } from '../../rules/result.ts';
import { toHalfWidth } from '../../rules/typed-text.ts';
import { readClues, type OptionsRefusal } from './options.ts';

const PEG_COUNTS = Array.from({ length: MAX_PEGS - MIN_PEGS + 1 }, (_, index) => MIN_PEGS + index);

/** For clues that fit no board: the length of the first code, so that the fault is found where it is. */
function likelyPegs(text: string, board: Board, typing: Typing): number {
  const [first = ''] = toHalfWidth(text).split(/[:\n]/);
  const symbols = readSymbols(/\d{2,}/.exec(first)?.[0] ?? first, board, typing);
  return Math.max(MIN_PEGS, symbols.ok ? symbols.value.length : 0);
}

function asRefusedClue(refusal: ParseCluesRefusal, number = 1): OptionsRefusal {
  if (refusal.code === 'refused-line') return asRefusedClue(refusal.cause, refusal.line);
  // A colon would settle it, and that is what this refusal asks for.
  const cause = refusal.code === 'ambiguous-clues' ? ({ ...refusal, code: 'bad-clue' } as const) : refusal;
  return { code: 'refused-clue', number, cause };
}

export function readTypedPuzzle(
  text: string,
  { colors, repeats, ...typing }: Typing & Pick<Board, 'colors' | 'repeats'>,
): Result<Position, OptionsRefusal> {
  const boardOf = (pegs: number): Board => ({ pegs, colors, repeats });
  const fitting = PEG_COUNTS.filter((pegs) => parseClues(text, boardOf(pegs), typing).ok);
  const board = checkBoard(boardOf(fitting[0] ?? likelyPegs(text, boardOf(MIN_PEGS), typing)));
  if (!board.ok) return board;
  const read = parseClues(text, board.value, typing);
  if (!read.ok) return fail(asRefusedClue(read.error));
  const { clues } = read.value;
  if (clues.length > 0 && fitting.length > 1) return fail(asRefusedClue({ code: 'ambiguous-clues', text }));
  return readClues({ board: board.value, clues: clues.map(formatClue) });
}
