// One player's work on a puzzle: pegs, pencil marks, notes and answers. Pure, like the games.
import type { CountFact, Fact, PlacedPeg } from '../coach/deduction/known.ts';
import { fits, type Clue } from '../rules/clue.ts';
import { checkCode, colorOf, paletteOf, symbolOf, type Code, type CodeRefusal, type Color } from '../rules/code.ts';
import { countEmpty, EMPTY, emptyEntry, withSymbol, type Entry, type Unfinished } from '../rules/entry.ts';
import type { Position } from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { score, type Answer } from '../rules/score.ts';
import { isIntegerIn } from '../rules/typed-text.ts';

export interface Attempt {
  /** The pegs that the player put in. `entryOf` adds those that the pencil marks leave alone in their holes. */
  readonly placed: Entry;
  /** For each hole, the colors that are crossed out there. */
  readonly crossed: readonly (readonly Color[])[];
  /** What hints found out about how often a color occurs, which pencil marks cannot hold. */
  readonly notes: readonly CountFact[];
  /** The wrong answers, each once. */
  readonly wrong: readonly Code[];
  /** The right answer, once it is given. */
  readonly solution: Code | null;
}

/** Holes count from 1. */
export type PuzzleMove =
  | { readonly type: 'place'; readonly hole: number; readonly color: Color }
  | { readonly type: 'erase'; readonly hole: number }
  /** Crosses a color out, or brings it back. Without a hole, in every hole. */
  | { readonly type: 'cross'; readonly hole?: number; readonly color: Color }
  /** Marks what a hint found. */
  | { readonly type: 'learn'; readonly fact: Fact }
  | { readonly type: 'clear' }
  | { readonly type: 'answer'; readonly code: Code };

export type MoveRefusal =
  | CodeRefusal
  | Unfinished
  | { readonly code: 'game-over' | 'nothing-to-erase' }
  | { readonly code: 'no-such-place'; readonly pegs: number }
  | { readonly code: 'last-color'; readonly hole: number };

/** If the answer were the secret, this clue would have earned `instead`. */
export interface BrokenClue {
  readonly number: number;
  readonly clue: Clue;
  readonly instead: Answer;
}

export function startAttempt({ board }: Position): Attempt {
  const crossed = Array.from({ length: board.pegs }, () => []);
  return { placed: emptyEntry(board.pegs), crossed, notes: [], wrong: [], solution: null };
}

export function entryOf({ board }: Position, { placed, crossed, solution }: Attempt): Entry {
  const symbols = crossed.map((out, place) => {
    const left = paletteOf(board).filter((color) => !out.includes(color));
    return placed[place] === EMPTY && left.length === 1 ? symbolOf(left[0]!) : placed[place];
  });
  return solution ?? symbols.join('');
}

export interface ColorRange {
  readonly color: Color;
  readonly least: number;
  readonly most: number | null;
}

/** What the notes say of each color that they name. `most` is null if they set no limit. */
export function rangesOf({ board }: Position, { notes }: Attempt): ColorRange[] {
  return paletteOf(board).flatMap((color) => {
    const counts = (kind: CountFact['kind']): number[] =>
      notes.flatMap((note) => (note.kind === kind && note.colors.includes(color) ? note.count : []));
    const [least, most] = [Math.max(0, ...counts('at-least')), Math.min(...counts('at-most'))];
    return least === 0 && most === Infinity ? [] : { color, least, most: most === Infinity ? null : most };
  });
}

export function findBrokenClue({ clues }: Position, code: Code): BrokenClue | null {
  const index = clues.findIndex((clue) => !fits(code, clue));
  return index < 0 ? null : { number: index + 1, clue: clues[index]!, instead: score(code, clues[index]!.guess) };
}

function setCrossed(attempt: Attempt, { hole, color }: PlacedPeg, isCrossed: boolean): Attempt {
  const others = attempt.crossed[hole - 1]!.filter((other) => other !== color);
  const isLifted = isCrossed && attempt.placed[hole - 1] === symbolOf(color);
  return {
    ...attempt,
    crossed: attempt.crossed.with(hole - 1, isCrossed ? [...others, color].sort((a, b) => a - b) : others),
    placed: isLifted ? withSymbol(attempt.placed, hole, EMPTY) : attempt.placed,
  };
}

const crossOut = (attempt: Attempt, peg: PlacedPeg): Attempt => setCrossed(attempt, peg, true);

function place(attempt: Attempt, peg: PlacedPeg): Attempt {
  return { ...setCrossed(attempt, peg, false), placed: withSymbol(attempt.placed, peg.hole, symbolOf(peg.color)) };
}

const inEveryHole = ({ crossed }: Attempt, color: Color): PlacedPeg[] =>
  crossed.map((_, index) => ({ hole: index + 1, color }));

function learnFact(position: Position, attempt: Attempt, fact: Fact): Attempt {
  switch (fact.kind) {
    case 'placed':
      return fact.pegs.reduce(place, attempt);
    case 'not-placed':
      return fact.pegs.reduce(crossOut, attempt);
    case 'same-pegs':
      return paletteOf(position.board)
        .flatMap((color): CountFact[] => {
          const bound = { colors: [color], count: [...fact.guess].filter((peg) => colorOf(peg) === color).length };
          return [{ kind: 'at-most', ...bound }, ...(bound.count > 0 ? [{ kind: 'at-least', ...bound } as const] : [])];
        })
        .reduce((next, bound) => learnFact(position, next, bound), attempt);
    default:
      if (fact.count > 0) return { ...attempt, notes: [...attempt.notes, fact] };
      return fact.colors.flatMap((color) => inEveryHole(attempt, color)).reduce(crossOut, attempt);
  }
}

function checkPegs({ board }: Position, pegs: readonly Partial<PlacedPeg>[]): MoveRefusal | null {
  for (const { hole = 1, color = 1 } of pegs) {
    if (!isIntegerIn(hole, 1, board.pegs)) return { code: 'no-such-place', pegs: board.pegs };
    if (!isIntegerIn(color, 1, board.colors)) return { code: 'color-out-of-range', color, colors: board.colors };
  }
  return null;
}

function pegsNamedBy(move: PuzzleMove): readonly Partial<PlacedPeg>[] {
  if (move.type === 'clear' || move.type === 'answer') return [];
  if (move.type !== 'learn') return [move];
  const { fact } = move;
  return 'pegs' in fact ? fact.pegs : 'colors' in fact ? fact.colors.map((color) => ({ color })) : [];
}

function answer(position: Position, attempt: Attempt, code: Code): Result<Attempt, MoveRefusal> {
  const missing = countEmpty(code);
  const checked = missing > 0 ? fail({ code: 'unfinished', missing }) : checkCode(code, position.board);
  if (!checked.ok) return checked;
  if (!findBrokenClue(position, code)) return ok({ ...attempt, solution: code });
  return ok({ ...attempt, wrong: [...new Set([...attempt.wrong, code])] });
}

function edit(position: Position, attempt: Attempt, move: PuzzleMove): Result<Attempt, MoveRefusal> {
  switch (move.type) {
    case 'place':
      return ok(place(attempt, move));
    case 'erase':
      if (attempt.placed[move.hole - 1] === EMPTY) return fail({ code: 'nothing-to-erase' });
      return ok({ ...attempt, placed: withSymbol(attempt.placed, move.hole, EMPTY) });
    case 'cross': {
      const pegs = inEveryHole(attempt, move.color).filter(({ hole }) => hole === (move.hole ?? hole));
      const isOut = pegs.every(({ hole, color }) => attempt.crossed[hole - 1]!.includes(color));
      return ok(pegs.reduce((next, peg) => setCrossed(next, peg, !isOut), attempt));
    }
    case 'learn':
      return ok(learnFact(position, attempt, move.fact));
    case 'clear':
      return ok({ ...startAttempt(position), wrong: attempt.wrong });
    case 'answer':
      return answer(position, attempt, move.code);
  }
}

export function applyMove(position: Position, attempt: Attempt, move: PuzzleMove): Result<Attempt, MoveRefusal> {
  if (attempt.solution !== null) return fail({ code: 'game-over' });
  const refusal = checkPegs(position, pegsNamedBy(move));
  const next = refusal ? fail(refusal) : edit(position, attempt, move);
  const emptied = next.ok ? next.value.crossed.findIndex((out) => out.length === position.board.colors) : -1;
  return emptied < 0 ? next : fail({ code: 'last-color', hole: emptied + 1 });
}

/** The attempt after these moves, or the number of the first that is refused, from 1, and why. */
export function replayMoves(
  position: Position,
  moves: readonly PuzzleMove[],
): Result<Attempt, { readonly move: number; readonly refusal: MoveRefusal }> {
  let attempt = startAttempt(position);
  for (const [index, move] of moves.entries()) {
    const next = applyMove(position, attempt, move);
    if (!next.ok) return fail({ move: index + 1, refusal: next.error });
    attempt = next.value;
  }
  return ok(attempt);
}
