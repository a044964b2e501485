// The clues and codes that a command such as `hint` is given: how they are read, and how they are repeated.
import type { AnalyzeRefusal } from '../coach/analyze.ts';
import type { ReviewRefusal } from '../coach/review.ts';
import { notationOn } from '../games/classic/board-notation.ts';
import { formatBoard, MAX_COLORS, MAX_PEGS, MIN_PEGS, type Board } from '../rules/board.ts';
import { notationOfClues } from '../rules/parse-clue.ts';
import { colorsOf } from '../rules/code.ts';
import { colorIdsOf, type Notation } from '../rules/notation.ts';
import { readSymbols } from '../rules/parse-code.ts';
import { readPosition } from '../rules/position.ts';
import { explainCoach } from '../text/coach-refusals.ts';
import { sentences } from '../text/format.ts';
import * as messages from '../text/messages/terminal-notation.ts';
import { repeatClues } from '../text/terminal/notation.ts';
import { CommandError, EXIT_ANSWER_IS_NO } from './errors.ts';
import { playerNotation } from './notation-options.ts';
import { boardFrom, isSizeNamed, type BoardOptions } from './options.ts';

export interface TypedClues {
  readonly board: Board;
  /** The one in which to answer. */
  readonly notation: Notation;
  /** For the library, which then reads the clues in that notation. */
  readonly reading: Pick<Notation, 'palette' | 'marks'>;
  /** A line for each clue as it was read, or none if they could not be. */
  readonly repeated: () => string[];
  /** The error for a refusal's sentence, with the option to add if that is the cure. */
  readonly refusal: (problem: string) => CommandError;
}

const codeIn = (text: string): string => text.normalize('NFKC').split(':')[0]!;
const hasNames = (text: string): boolean => /\p{L}/u.test(codeIn(text));

/** The board that these codes seem to be from, if it is not this one. Digits past its colors suggest all ten. */
function likelierBoard(texts: readonly string[], board: Board, notation: Notation): Board | null {
  const read = texts.map((text) => readSymbols(codeIn(text), board, notation));
  const codes = read.flatMap((code) => (code.ok ? code.value : []));
  const pegs = codes[0]?.length ?? 0;
  if (codes.length < read.length || codes.some((code) => code.length !== pegs)) return null;
  if (pegs < MIN_PEGS || pegs > MAX_PEGS) return null;
  const highest = Math.max(board.colors, ...codes.flatMap(colorsOf));
  if (highest > (notation.palette?.length ?? MAX_COLORS)) return null;
  const colors = highest > board.colors && !texts.some(hasNames) && !notation.palette ? MAX_COLORS : highest;
  return pegs === board.pegs && colors === board.colors ? null : { ...board, pegs, colors };
}

/** `texts` are the clues or the codes as they were typed. What is typed in digits is answered in digits. */
export async function readTypedClues(
  texts: readonly string[],
  options: BoardOptions & { easy?: boolean },
): Promise<TypedClues> {
  const board = boardFrom(options);
  const player = notationOfClues(texts, await playerNotation(options));
  const { pegs, palette, marks } = notationOn(board, player);
  const isInColors = player.pegs ? player.pegs === 'colors' : texts.some(hasNames) || (palette && !pegs);
  const usualMarks = pegs === 'digits' && !isInColors ? 'bulls-cows' : 'black-white';
  const notation: Notation = { pegs: isInColors ? 'colors' : 'digits', palette, marks: marks ?? usualMarks };
  const reading = { palette: colorIdsOf(notation), marks: notation.marks };
  const read = (easy?: boolean): ReturnType<typeof readPosition> =>
    readPosition({ ...reading, board, clues: texts, easy });
  return {
    board,
    notation,
    reading,
    repeated() {
      const position = read(options.easy);
      return position.ok ? repeatClues(position.value.clues, notation) : [];
    },
    refusal(problem) {
      const likelier = isSizeNamed(options) ? null : likelierBoard(texts, board, notation);
      const cure = likelier && messages.addBoard({ ...likelier, option: `--board ${formatBoard(likelier)}` });
      const areEasy = !options.easy && texts.length > 0 && read(true).ok;
      return new CommandError(sentences(problem, cure, areEasy && messages.addEasy()));
    },
  };
}

/** Ends a command that the coach refused. Clues that conflict, or that leave nothing to hint, are a plain no. */
export function refuse(refusal: AnalyzeRefusal | ReviewRefusal, typed: TypedClues, json: boolean | undefined): never {
  const problem = explainCoach(refusal, typed.notation);
  if (['refused-clue', 'refused-guess', 'refused-secret'].includes(refusal.code)) throw typed.refusal(problem);
  if (refusal.code !== 'conflict' && refusal.code !== 'solved') throw new CommandError(problem);
  const answer =
    refusal.code === 'solved' ? { remaining: 1, solved: true } : { remaining: 0, conflict: refusal.conflict };
  // Clues that conflict may have been misread.
  console.log(json ? JSON.stringify(answer) : typed.repeated().join('\n'));
  throw new CommandError(problem, EXIT_ANSWER_IS_NO);
}
