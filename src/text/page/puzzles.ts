// What a puzzle's status line says.
import type { PuzzleView } from '../../play/puzzles/puzzle.ts';
import { countEmpty } from '../../rules/entry.ts';
import type { Notation } from '../../rules/notation.ts';
import { sentences } from '../format.ts';
import * as words from '../messages/puzzles.ts';
import * as messages from '../messages/puzzles-page.ts';
import { announcePuzzle, describeNotes, describeSolution, explainPuzzle, introducePuzzle } from '../puzzles.ts';
import { nameTechnique } from '../reasons.ts';
import { status, type Status } from './status.ts';

export function tellPuzzle({ news, screen }: PuzzleView, notation: Notation): Status {
  if (!screen) return status('', 'spoken');
  const [event] = news.kind === 'played' ? news.events : [];
  if (screen.solution) return status(describeSolution(screen, notation), 'news', event && 'win');
  if (news.kind === 'refused') return status(explainPuzzle(news.refusal, notation), 'refusal', 'refuse');
  if (!event) return status(news.kind === 'opened' ? introducePuzzle(screen) : '', 'spoken');
  const text = announcePuzzle(event, screen, notation);
  return event.type === 'wrong' ? status(text, 'refusal', 'refuse') : status(text, 'spoken', 'tick');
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
