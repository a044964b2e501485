import type { Platform } from '../../../play/platform.ts';
import { openExplanation } from '../../../play/puzzles/explanation.ts';
import type { PuzzleAction, PuzzleController, PuzzleScreen, PuzzleView } from '../../../play/puzzles/puzzle.ts';
import { colorOf } from '../../../rules/code.ts';
import { placeToErase } from '../../../rules/entry.ts';
import type { Notation } from '../../../rules/notation.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { explainFailure } from '../../../text/failures.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as words from '../../../text/messages/puzzles.ts';
import * as frame from '../../../text/messages/terminal-frame.ts';
import * as messages from '../../../text/messages/terminal-puzzles.ts';
import { howToCopy } from '../../../text/messages/terminal-sharing.ts';
import * as text from '../../../text/puzzles.ts';
import {
  explanationLines,
  puzzleHelp,
  puzzleLegend,
  shareLines,
  type PegMode,
} from '../../../text/terminal/puzzles.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import type { Message } from '../../terminal/page.ts';
import { openHelp, openReader, READER_WIDTH } from '../../terminal/reader.ts';
import { wrap } from '../../terminal/shapes.ts';
import type { Scene, Stage } from '../../terminal/stage.ts';
import { refuse, say, type KeyAction } from '../game-view.ts';
import { drawPuzzle } from './board.ts';

const NEXT_MODE: Record<PegMode, PegMode> = { place: 'cross', cross: 'everywhere', everywhere: 'place' };

/** Keeps a line's indent on each of its parts. */
function wrapAll(lines: readonly string[]): string[] {
  return lines.flatMap((line) => {
    const indent = /^ */.exec(line)![0];
    return wrap(line, READER_WIDTH - indent.length).map((part) => indent + part);
  });
}

function messagesFor(
  { screen, problem, news, hint, streak }: PuzzleView,
  prompt: string,
  notation: Notation,
): Message[] {
  if (!screen) return [problem ? refuse(text.explainProblem(problem, notation)) : say(words.making())];
  if (screen.solution) {
    return [{ text: text.describeSolution(screen, notation), tone: 'good' }, say(text.describeEffort(screen, streak))];
  }
  const plain: Message = { text: prompt, tone: 'plain' };
  if (news.kind === 'refused') return [refuse(text.explainPuzzle(news.refusal, notation)), plain];
  if (hint) return [{ text: text.describePuzzleHint(hint, notation), tone: hint.failure ? 'bad' : 'coach' }];
  const [event] = news.kind === 'played' ? news.events : [];
  return event?.type === 'wrong'
    ? [refuse(text.announcePuzzle(event, screen, notation))]
    : [say(text.introducePuzzle(screen)), plain];
}

export function puzzleView(
  stage: Stage,
  platform: Platform,
  puzzle: PuzzleController,
  notationOf: (screen: PuzzleScreen | null) => Notation,
): Scene {
  let hole = 1;
  let mode: PegMode = 'place';
  let note: Message | void;
  const notation = (): Notation => notationOf(puzzle.view().screen);
  const send = (action: PuzzleAction): void => void puzzle.send(action);
  const pegs = (): number => puzzle.view().screen?.board.pegs ?? 1;
  const moveBy = (step: number): void => void (hole = ((hole - 1 + step + pegs()) % pegs()) + 1);

  function typePeg(symbol: string): void {
    const color = colorOf(symbol);
    if (mode !== 'place') return send({ type: 'cross', color, hole: mode === 'cross' ? hole : undefined });
    if (puzzle.send({ type: 'place', hole, color }).ok) moveBy(1);
  }

  function erase(): void {
    const place = placeToErase(puzzle.view().screen?.placed ?? '', hole === 1 ? null : hole);
    send({ type: 'erase', hole: (hole = place ?? hole) });
  }

  function explain(): Message | void {
    const { screen } = puzzle.view();
    if (!screen?.solution) return refuse(messages.refuseExplainYet());
    const steps = openExplanation(platform, { board: screen.board, clues: screen.clues });
    // Refreshing the puzzle redraws the screen.
    steps.subscribe(() => send({ type: 'refresh' }));
    openReader(stage, messages.explanationTitle(), () => {
      const { explanation, failure } = steps.view();
      const lines = explanation ? wrapAll(explanationLines(explanation, notation())) : [];
      return { lines, note: failure ? explainFailure(failure) : explanation ? '' : words.hintThinking() };
    });
  }

  function share(): void {
    const { screen, streak } = puzzle.view();
    if (!screen) return;
    const lines = shareLines(screen, streak);
    stage.printLater(lines.join('\n'));
    openReader(stage, messages.shareTitle(), () => ({ lines: wrapAll(lines), note: howToCopy() }));
  }

  function enter(): void {
    const { problem, hint } = puzzle.view();
    send({ type: problem ? 'retry' : hint?.move ? 'use-hint' : 'answer' });
  }

  const keys = new Map<string, KeyAction>([
    ['arrowleft', () => moveBy(-1)],
    ['arrowright', () => moveBy(1)],
    ['backspace', erase],
    ['delete', () => send({ type: 'erase', hole })],
    ['enter', enter],
    ['escape', () => send({ type: 'close-hint' })],
    ['x', () => void (mode = NEXT_MODE[mode])],
    ['i', () => send({ type: 'hint' })],
    ['w', () => send({ type: 'check-marks' })],
    ['u', () => send({ type: 'undo' })],
    ['c', () => send({ type: 'clear' })],
    ['n', () => send({ type: 'next' })],
    ['e', explain],
    ['s', share],
    ['?', () => openHelp(stage, puzzleHelp())],
    ['q', () => stage.quit()],
  ]);

  function press({ name, mayBeKeyRepeat }: KeyPress): Message | void {
    // A second Enter must not answer with what the first one marked.
    if (name === 'enter' && mayBeKeyRepeat) return note;
    if (/^\d$/.test(name)) return typePeg(name);
    return (keys.get(name) ?? (() => refuse(frame.unusedKey())))();
  }

  /** A pasted code fills the holes, and waits for Enter. */
  function paste(pasted: string): Message | void {
    const code = parseCode(pasted, puzzle.view().screen?.board, notation());
    if (!code.ok) return refuse(explainInput(code.error, notation()));
    [...code.value].forEach((symbol, place) => send({ type: 'place', hole: place + 1, color: colorOf(symbol) }));
  }

  return {
    controller: puzzle,
    page() {
      const view = puzzle.view();
      const standing = messagesFor(view, messages.prompt({ mode, hole }), notation());
      return {
        title: text.titlePuzzle(view),
        messages: note ? [note] : standing,
        question: view.confirmation && { text: messages.askSkip(), reply: send },
        legend: puzzleLegend(view, mode),
        drawBody: (canvas) => drawPuzzle(canvas, view, mode === 'everywhere' ? null : hole, notation()),
      };
    },
    onKey: (key) => void (note = press(key)),
    onPaste: (pasted) => void (note = paste(pasted)),
  };
}
