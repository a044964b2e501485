import { whenIdle } from '../../../play/controller.ts';
import type { Platform } from '../../../play/platform.ts';
import { openExplanation } from '../../../play/puzzles/explanation.ts';
import type { PuzzleAction, PuzzleController, PuzzleScreen } from '../../../play/puzzles/puzzle.ts';
import { colorOf } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { parseCode, readSymbols } from '../../../rules/parse-code.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-puzzles.ts';
import * as text from '../../../text/puzzles.ts';
import { repeatClues } from '../../../text/terminal/notation.ts';
import {
  describeHoles,
  explanationLines,
  PUZZLE_WORDS,
  puzzleWords,
  shareLines,
} from '../../../text/terminal/puzzles.ts';
import type { LineGame, Reply } from '../../terminal/line-mode.ts';
import { readWord, refuseFailed, refuseInput, type TypedWord } from '../typed-words.ts';

const ACTIONS = { hint: 'hint', use: 'use-hint', check: 'check-marks', undo: 'undo', clear: 'clear' } as const;

/** The puzzle must be ready. */
export function puzzleLines(platform: Platform, puzzle: PuzzleController, notation: Notation): LineGame {
  let latest = puzzle.view().screen!;
  const screen = (): PuzzleScreen => (latest = puzzle.view().screen ?? latest);
  const present = (): string => [text.introducePuzzle(screen()), ...repeatClues(screen().clues, notation)].join('\n');

  async function send(action: PuzzleAction): Promise<Reply> {
    const outcome = puzzle.send(action);
    if (!outcome.ok) return { text: text.explainPuzzle(outcome.error, notation), refused: outcome.error.code };
    // A line is typed with more care than a key is pressed, so it needs no second one.
    if (puzzle.view().confirmation) puzzle.send({ type: 'confirm' });
    const { hint, problem } = await whenIdle(puzzle);
    if (problem) return { text: text.explainProblem(problem, notation), refused: problem.code };
    const [event] = outcome.value;
    if (!event) {
      const said = hint
        ? [text.describePuzzleHint(hint, notation), ...text.describeHintTrial(hint, notation)].join('\n')
        : present();
      return { text: said, refused: hint?.failure ?? undefined, fields: hint ? { hint: said } : {} };
    }
    const isMark = event.type === 'marked' || event.type === 'undone';
    const marks = isMark && sentences(describeHoles(screen(), notation), text.describeNotes(screen(), notation));
    const fields = event.type === 'wrong' ? { broken: event.number } : {};
    return { text: sentences(text.announcePuzzle(event, screen(), notation), marks), fields };
  }

  function mark({ word, rest }: TypedWord<'put' | 'cross'>): Reply | Promise<Reply> {
    const [, peg = '', place] = /^(\w+)(?:\s+(?:in\s+)?(\d{1,2}))?$/.exec(rest) ?? [];
    const symbol = readSymbols(peg, screen().board, notation);
    const hole = place === undefined ? undefined : Number(place);
    if (symbol.ok && symbol.value.length === 1) {
      if (word === 'cross') return send({ type: 'cross', hole, color: colorOf(symbol.value) });
      if (hole !== undefined) return send({ type: 'place', hole, color: colorOf(symbol.value) });
    }
    return { text: messages.refuseMark({ word }), refused: 'bad-mark' };
  }

  async function explain(): Promise<Reply> {
    const { board, clues, solution } = screen();
    if (!solution) return { text: messages.refuseExplainYet(), refused: 'not-over' };
    const { explanation, failure } = await whenIdle(openExplanation(platform, { board, clues }));
    return explanation ? { text: explanationLines(explanation, notation).join('\n') } : refuseFailed(failure!);
  }

  return {
    opening: () => ({ text: [present(), puzzleWords()].join('\n') }),
    play(line) {
      const typed = readWord(line, PUZZLE_WORDS);
      if (!typed) {
        const code = parseCode(line, screen().board, notation);
        return code.ok ? send({ type: 'answer', code: code.value }) : refuseInput(code.error, notation);
      }
      const { word, rest } = typed;
      if (word === 'put' || word === 'cross') return mark({ word, rest });
      if (word === 'explain') return explain();
      if (word === 'share') return { text: shareLines(screen(), puzzle.view().streak).join('\n') };
      return send({ type: word === 'next' ? word : ACTIONS[word] });
    },
    screen() {
      const { board, clues, grade, entry, crossed, wrong, isHelped, solution } = screen();
      return {
        status: solution ? 'solved' : 'playing',
        board,
        rows: clues,
        grade,
        entry,
        crossed,
        wrong,
        helped: isHelped,
        secret: solution,
      };
    },
  };
}
