import type { Platform } from '../../../play/platform.ts';
import { openExplanation } from '../../../play/puzzles/explanation.ts';
import { readPuzzleKey, type PegMode } from '../../../play/puzzles/keys.ts';
import type { PuzzleAction, PuzzleController, PuzzleScreen, PuzzleView } from '../../../play/puzzles/puzzle.ts';
import { colorOf } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { explainFailure } from '../../../text/failures.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as words from '../../../text/messages/puzzles.ts';
import * as frame from '../../../text/messages/terminal-frame.ts';
import * as messages from '../../../text/messages/terminal-puzzles.ts';
import * as text from '../../../text/puzzles.ts';
import { explanationLines, puzzleHelp, puzzleLegend, shareLines } from '../../../text/terminal/puzzles.ts';
import type { KeyPress } from '../../terminal/keyboard.ts';
import type { Message } from '../../terminal/page.ts';
import { openHelp, openReader, READER_WIDTH } from '../../terminal/reader.ts';
import { wrap } from '../../terminal/shapes.ts';
import type { Scene, Stage } from '../../terminal/stage.ts';
import { offerToCopy } from '../ending/copy.ts';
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

export function puzzleScene(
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

  function explain(): Message | void {
    const { screen, hint } = puzzle.view();
    const trial = text.describeHintTrial(hint, notation());
    if (trial.length > 0)
      return openReader(stage, messages.explanationTitle(), () => ({ lines: wrapAll(trial), note: '' }));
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
    offerToCopy(stage, messages.shareTitle(), shareLines(screen, streak));
  }

  const keys = new Map<string, KeyAction>([
    ['x', () => void (mode = NEXT_MODE[mode])],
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
    const pressed = readPuzzleKey(name, hole, mode, puzzle.view());
    if (!pressed) return (keys.get(name) ?? (() => refuse(frame.unusedKey())))();
    if (!pressed.action || puzzle.send(pressed.action).ok) hole = pressed.hole ?? hole;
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
