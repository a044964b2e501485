// What both front ends say of a puzzle: its news, its hints, its result and its refusals.
import type { PuzzleHintView } from '../play/puzzles/hints.ts';
import type { OptionsRefusal } from '../play/puzzles/options.ts';
import type { PuzzleEvent, PuzzleProblem, PuzzleRefusal, PuzzleScreen, PuzzleView } from '../play/puzzles/puzzle.ts';
import { rangesOf, type ColorRange, type PuzzleMove } from '../puzzles/attempt.ts';
import type { Explanation } from '../puzzles/explain.ts';
import type { OrderRefusal } from '../puzzles/make.ts';
import { dailyNumber } from '../records/calendar.ts';
import { formatBoard } from '../rules/board.ts';
import type { Notation } from '../rules/notation.ts';
import { explainCoach } from './coach-refusals.ts';
import { explainFailure } from './failures.ts';
import { colorName, colorNames, colorTitle, formatDuration, list, sentences, sequence } from './format.ts';
import { explainInput } from './input-refusals.ts';
import * as messages from './messages/puzzles.ts';
import { describeFact, describeReason, describeTrial, teachTechnique } from './reasons.ts';

export function titlePuzzle({ source, screen }: PuzzleView): string {
  const lesson = source.kind === 'lesson' ? source.lesson : 0;
  return messages.title({
    kind: source.kind,
    lesson,
    grade: source.kind === 'grade' ? source.grade : (screen?.grade ?? 0),
  });
}

export function introducePuzzle({ clues, board }: Pick<PuzzleScreen, 'clues' | 'board'>): string {
  return sentences(
    messages.introduction({ clues: clues.length }),
    board.repeats ? messages.repeats() : messages.noRepeats(),
  );
}

function describeMove(move: PuzzleMove, { crossed }: PuzzleScreen, notation: Notation): string {
  if (move.type === 'erase') return messages.erased(move);
  if (move.type !== 'place' && move.type !== 'cross')
    return move.type === 'learn' ? describeFact(move.fact, notation) : messages.cleared();
  const [name, { hole }] = [colorName(move.color, notation), move];
  const isCrossed = crossed[(hole ?? 1) - 1]!.includes(move.color);
  if (hole === undefined) return messages.crossedEverywhere({ name, isCrossed });
  return move.type === 'place' ? messages.placed({ hole, name }) : messages.crossed({ hole, name, isCrossed });
}

export const describeSolution = ({ entry }: PuzzleScreen, notation: Notation): string =>
  messages.solved({ names: colorNames(entry, notation) });

export function announcePuzzle(event: PuzzleEvent, screen: PuzzleScreen, notation: Notation): string {
  switch (event.type) {
    case 'marked':
      return describeMove(event.move, screen, notation);
    case 'undone':
      return messages.undone();
    case 'solved':
      return describeSolution(screen, notation);
    case 'wrong': {
      const { number, clue, instead } = event;
      return messages.wrong({
        clue: number,
        black: clue.black,
        white: clue.white,
        right: instead.black,
        wrong: instead.white,
      });
    }
  }
}

/** How the puzzle was solved, and for a daily puzzle the streak. */
export function describeEffort({ wrong, isHelped }: PuzzleScreen, streak: number | null): string {
  return sentences(
    messages.effort({ wrong: wrong.length, isHelped }),
    (streak ?? 0) > 1 && messages.streak({ days: streak! }),
  );
}

/** It gives nothing of the answer away. Empty unless it is a daily puzzle. */
export function sharePuzzleResult(screen: PuzzleScreen, streak: number | null): string[] {
  if (!screen.day) return [];
  const facts = {
    day: String(dailyNumber(screen.day) ?? screen.day),
    grade: screen.grade ?? 0,
    time: formatDuration(screen.elapsed),
  };
  return [`🧩 ${messages.shareResult(facts)}`, describeEffort(screen, streak)];
}

export const kindOfRange = ({ least, most }: ColorRange): string =>
  least === most ? 'exactly' : most === null ? 'least' : least === 0 ? 'most' : 'between';

/** What hints found out about how often each color occurs. Empty if nothing. */
export function describeNotes(screen: PuzzleScreen, notation: Notation): string {
  const notes = rangesOf(screen, screen).map((range) => {
    const [{ color, least, most }, kind] = [range, kindOfRange(range)];
    return messages.note({ name: colorTitle(color, notation), kind, least, most: most ?? 0 });
  });
  return notes.length > 0 ? messages.notes({ notes: sequence(notes) }) : '';
}

export function describePuzzleHint({ stage, next, failure, clues }: PuzzleHintView, notation: Notation): string {
  if (!next) return failure ? explainFailure(failure) : messages.hintThinking();
  if (next.kind === 'wrong-mark') {
    const name = colorName(next.mark.color, notation);
    return stage === 'where' ? messages.hintSomeMarkWrong() : messages.hintWrongMark({ ...next.mark, name });
  }
  if (stage === 'check') return messages.hintMarksRight();
  if (next.kind === 'done') return messages.hintDone();
  if (next.kind === 'stuck') {
    return stage === 'step'
      ? messages.hintGivenPeg({ ...next.peg, name: colorName(next.peg.color, notation) })
      : messages.hintStuck();
  }
  if (stage === 'where') return messages.hintWhere({ count: clues.length, clues: list(clues) });
  return stage === 'how' ? teachTechnique(next.reason.technique) : describeReason(next.reason, notation);
}

/** If the hint has told a supposition, how that fails. */
export function describeHintTrial(hint: PuzzleHintView | null, notation: Notation): string[] {
  return hint?.move && hint.next?.kind === 'step' ? describeTrial(hint.next.reason, notation) : [];
}

/** Whether the clues fit one code, several or none. */
export function describeVerdict(
  { remaining, codes, secret, conflict, grade }: Explanation,
  notation: Notation,
): string {
  if (conflict) return messages.noCode({ count: conflict.length, clues: list(conflict) });
  if (secret === null) {
    const listed = { remaining, codes: list(codes) };
    return remaining > codes.length ? messages.manyCodes(listed) : messages.severalCodes(listed);
  }
  const code = colorNames(secret, notation);
  return grade ? messages.oneCode({ code, grade }) : messages.oneCodeUngraded({ code });
}

export function explainPuzzleOptions(refusal: OptionsRefusal | OrderRefusal, notation?: Notation): string {
  switch (refusal.code) {
    case 'puzzle-too-large':
      return messages.refuseTooLarge({ board: formatBoard(refusal.largest) });
    case 'too-many-puzzle-clues':
      return messages.refuseTooManyClues(refusal);
    case 'no-such-grade':
      return messages.refuseNoSuchGrade({ grade: refusal.grade, board: formatBoard(refusal.board) });
    case 'bad-grade':
      return messages.refuseGrade();
    case 'bad-lesson':
      return messages.refuseLesson(refusal);
    case 'bad-count':
      return messages.refuseCount(refusal);
    case 'bad-puzzle-date':
      return messages.refuseDate();
    case 'mixed-sources':
      return messages.refuseMixedSources();
    case 'no-clues':
      return messages.refuseNoClues();
    case 'bad-seed':
      return explainInput(refusal);
    default:
      return explainCoach(refusal, notation);
  }
}

export function explainProblem(problem: PuzzleProblem, notation: Notation): string {
  if (problem.code === 'failed') return explainFailure(problem.failure);
  return problem.code === 'not-a-puzzle'
    ? describeVerdict(problem.explanation, notation)
    : explainPuzzleOptions(problem);
}

export function explainPuzzle(refusal: PuzzleRefusal, notation: Notation): string {
  switch (refusal.code) {
    case 'game-over':
      return messages.refuseSolved();
    case 'last-color':
      return messages.refuseLastColor(refusal);
    case 'unfinished':
      return messages.refuseUnfinished({ holes: refusal.missing });
    case 'nothing-to-erase':
      return messages.refuseNothingToErase();
    case 'nothing-to-undo':
      return messages.refuseNothingToUndo();
    case 'no-such-place':
      return messages.refuseNoSuchHole(refusal);
    case 'no-step-to-use':
      return messages.refuseNoStep();
    case 'only-one-puzzle':
      return messages.refuseOnlyOne();
    case 'no-puzzle-yet':
      return messages.refuseNoPuzzle();
    default:
      return explainInput(refusal, notation);
  }
}
