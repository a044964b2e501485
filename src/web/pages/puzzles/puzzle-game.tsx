import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explainAddressOf } from '../../../play/puzzles/address.ts';
import { readPuzzleKey } from '../../../play/puzzles/keys.ts';
import { openPuzzle, type PuzzleAction, type PuzzleView } from '../../../play/puzzles/puzzle.ts';
import { puzzleNotation, puzzleSaveName, type PuzzleSource } from '../../../play/puzzles/source.ts';
import { rangesOf } from '../../../puzzles/attempt.ts';
import { LEVELS } from '../../../rules/board.ts';
import { symbolOf, type Color } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import { sentences } from '../../../text/format.ts';
import * as words from '../../../text/messages/puzzles.ts';
import { tryAgain } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { describeHole, promptPuzzle, subtitlePuzzle, tellPuzzle } from '../../../text/page/puzzles.ts';
import { explainProblem, titlePuzzle } from '../../../text/puzzles.ts';
import { teachTechnique } from '../../../text/reasons.ts';
import { platform } from '../../platform/platform.ts';
import { settings, ShownAs } from '../../platform/settings.ts';
import { useController, useNews } from '../../platform/use-controller.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Problem } from '../../ui/problem.tsx';
import { announce, StatusLine } from '../../ui/status-line.tsx';
import { PuzzleBoard } from './board.tsx';
import { PuzzleResult, PuzzleTools } from './controls.tsx';
import { PuzzleHint } from './hint.tsx';
import './puzzle-game.css';

export function PuzzleGame({ source, chosen }: { source: PuzzleSource; chosen: Notation }): VNode {
  const controller = useController(() => openPuzzle(platform, source));
  const notationOf = ({ screen }: PuzzleView): Notation =>
    puzzleNotation(screen?.board ?? LEVELS.beginner, chosen, settings.value.notation ?? {});
  const [message] = useNews(controller, (shown) => announce(tellPuzzle(shown, notationOf(shown)), 'triangle'));
  const [isCrossing, setIsCrossing] = useState(false);
  /** Null until a key is used, since a finger needs no cursor. */
  const [cursor, setCursor] = useState<number | null>(null);
  /** For a screen reader, after a key that only moves the cursor or changes what a digit does. */
  const [aloud, setAloud] = useState('');
  const view = controller.view();
  const { screen, problem, hint, lesson, litClues } = view;
  const notation = notationOf(view);
  const isFirstLesson = lesson?.number === 1;
  const send = (action: PuzzleAction): void => void controller.send(action);
  useWayBack(puzzleSaveName(source), { topic: 'puzzles' });

  function onChoice(color: Color, hole?: number): void {
    if (hole === undefined || isCrossing) return send({ type: 'cross', color, hole });
    if (screen?.placed[hole - 1] !== symbolOf(color)) send({ type: 'place', color, hole });
  }

  function switchByKey(): void {
    setIsCrossing(!isCrossing);
    setAloud(messages.cursorAt({ hole: cursor ?? 1, isCrossing: !isCrossing }));
  }

  useGameKeys(({ key }) => {
    if (key.toLowerCase() === 'x') return switchByKey;
    const pressed = readPuzzleKey(key.toLowerCase(), cursor ?? 1, isCrossing ? 'cross' : 'place', controller.view());
    if (!pressed) return null;
    return () => {
      if (!pressed.action || controller.send(pressed.action).ok) setCursor(pressed.hole ?? cursor);
      setAloud(pressed.action ? '' : describeHole(controller.view().screen!, pressed.hole!, notation));
    };
  }, Boolean(screen?.solution));

  if (problem) {
    return (
      <Problem title={titlePuzzle(view)} message={explainProblem(problem, notation)}>
        {problem.code === 'failed' && (
          <button class="button primary" onClick={() => send({ type: 'retry' })}>
            {tryAgain()}
          </button>
        )}
        {problem.code === 'not-a-puzzle' && source.kind === 'clues' && (
          <a class="button primary" href={`#/${explainAddressOf(source)}`}>
            {messages.explain()}
          </a>
        )}
        <a class="button" href="#/puzzles">
          {messages.toPuzzles()}
        </a>
      </Problem>
    );
  }
  return (
    <Frame title={titlePuzzle(view)} subtitle={subtitlePuzzle(view)} kind="game" name="puzzle">
      <ShownAs.Provider value={notation}>
        {lesson && (
          <p class="lesson-idea">
            {/* The first lesson's hint is open from the start, in the place of the prompt. */}
            {sentences(
              isFirstLesson && messages.rules(),
              teachTechnique(lesson.technique),
              isFirstLesson && messages.promptPlace(),
            )}
          </p>
        )}
        <p class="visually-hidden" aria-live="polite">
          <span key={aloud}>{aloud}</span>
        </p>
        <StatusLine message={message} prompt={promptPuzzle(view, isCrossing, notation)}>
          {hint && <PuzzleHint hint={hint} send={send} />}
        </StatusLine>
        {screen && (
          <>
            <div class="puzzle-stage" tabIndex={screen.solution ? 0 : undefined}>
              <PuzzleBoard
                {...screen}
                litClues={litClues}
                cursor={screen.solution ? null : cursor}
                crossed={screen.solution ? null : screen.crossed}
                ranges={rangesOf(screen, screen)}
                litHoles={hint?.holes ?? []}
                handlers={{ onChoice, onHole: (hole) => send({ type: 'erase', hole }) }}
              />
            </div>
            {screen.solution ? (
              <PuzzleResult {...{ view, screen, send }} />
            ) : (
              <PuzzleTools {...{ view, screen, send, isCrossing }} onCross={() => setIsCrossing(!isCrossing)} />
            )}
          </>
        )}
        {view.confirmation && (
          <Confirm title={words.skipTitle()} text={words.skipText()} yes={words.skipYes()} send={send} />
        )}
      </ShownAs.Provider>
    </Frame>
  );
}
