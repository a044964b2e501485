// What a puzzle's status line says.
import type { PuzzleScreen, PuzzleView } from '../../play/puzzles/puzzle.ts';
import { colorOf, paletteOf } from '../../rules/code.ts';
import { countEmpty, EMPTY } from '../../rules/entry.ts';
import type { Notation } from '../../rules/notation.ts';
import { colorName, list, sentences } from '../format.ts';
import { modes, typeCode } from '../messages/aloud.ts';
import * as words from '../messages/puzzles.ts';
import * as messages from '../messages/puzzles-page.ts';
import { announcePuzzle, describeNotes, describeSolution, explainPuzzle, introducePuzzle } from '../puzzles.ts';
import { nameTechnique } from '../reasons.ts';
import { status, type Status } from './status.ts';

/** Its peg, or else the choices that are left. */
export function describeHole({ board, entry, crossed }: PuzzleScreen, hole: number, notation: Notation): string {
  const color = colorOf(entry.charAt(hole - 1));
  if (color > 0) return words.placed({ hole, name: colorName(color, notation) });
  const left = paletteOf(board).filter((each) => !crossed[hole - 1]!.includes(each));
  const names = list(
    left.map((each) => colorName(each, notation)),
    'or',
  );
  return sentences(words.erased({ hole }), messages.choicesLeft({ names }));
}

/** The holes that have filled themselves, since one choice is left: all of them, or only the one given. */
function describeFilled(screen: PuzzleScreen, only: number | undefined, notation: Notation): string {
  const { entry, placed } = screen;
  const holes = [...entry].flatMap((symbol, place) => (symbol !== EMPTY && placed[place] === EMPTY ? place + 1 : []));
  return sentences(...holes.map((hole) => hole === (only ?? hole) && describeHole(screen, hole, notation)));
}

export function tellPuzzle(view: PuzzleView, notation: Notation): Status {
  const { news, screen } = view;
  if (!screen) return status('', 'spoken');
  const [event] = news.kind === 'played' ? news.events : [];
  if (screen.solution) return status(describeSolution(screen, notation), 'news', event && 'win');
  if (news.kind === 'refused') return status(explainPuzzle(news.refusal, notation), 'refusal', 'refuse');
  if (news.kind === 'opened') {
    return { ...status(promptPuzzle(view, false, notation), 'spoken'), aside: sentences(typeCode(), modes()) };
  }
  if (!event) return status('', 'spoken');
  const text = announcePuzzle(event, screen, notation);
  if (event.type === 'wrong') return status(text, 'refusal', 'refuse');
  const isCross = event.type === 'marked' && event.move.type === 'cross';
  return { ...status(text, 'spoken', 'tick'), aside: isCross ? describeFilled(screen, event.move.hole, notation) : '' };
}

export function promptPuzzle({ screen }: PuzzleView, isCrossing: boolean, notation: Notation): string {
  if (!screen) return words.making();
  if (screen.solution) return '';
  const todo =
    countEmpty(screen.entry) === 0
      ? messages.promptAnswer()
      : isCrossing
        ? messages.promptCross()
        : messages.promptPlace();
  return sentences(describeNotes(screen, notation) || introducePuzzle(screen), todo);
}

export function subtitlePuzzle({ source, screen, lesson }: PuzzleView): string | false {
  if (lesson) return nameTechnique(lesson.technique);
  if (source.kind === 'grade') return words.gradeName({ grade: String(source.grade) });
  return screen?.grade ? words.grade({ grade: screen.grade }) : false;
}
