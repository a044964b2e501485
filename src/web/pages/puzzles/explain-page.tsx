import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playAddress, readExplainAddress } from '../../../play/puzzles/address.ts';
import { openExplanation } from '../../../play/puzzles/explanation.ts';
import { puzzleNotation } from '../../../play/puzzles/source.ts';
import { holesNamedBy } from '../../../coach/deduction/reason.ts';
import type { Explanation } from '../../../puzzles/explain.ts';
import { paletteOf, symbolOf } from '../../../rules/code.ts';
import { EMPTY } from '../../../rules/entry.ts';
import type { Position } from '../../../rules/position.ts';
import { explainFailure } from '../../../text/failures.ts';
import { tryAgain } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { describeVerdict } from '../../../text/puzzles.ts';
import { describeBreach, describeInFull, describeTrial, describeWritten } from '../../../text/reasons.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { settings, ShownAs, useNotation } from '../../platform/settings.ts';
import { useController } from '../../platform/use-controller.ts';
import { Frame } from '../../ui/frame.tsx';
import { PuzzleBoard } from './board.tsx';
import './explain.css';
import { NotAPuzzle, readingOf } from './not-a-puzzle.tsx';

function Steps({ position, explanation }: { position: Position; explanation: Explanation }): VNode {
  const notation = useNotation();
  const [number, setNumber] = useState(0);
  const { steps, secret, conflict, breach } = explanation;
  const step = steps[number - 1];
  const colors = paletteOf(position.board);
  const places = step?.places ?? Array<string>(position.board.pegs).fill(colors.map(symbolOf).join(''));
  // The answer is kept for the end, so that nobody who came to learn is told it first.
  const hasVerdict = secret === null ? number === 0 || number === steps.length : number === steps.length;
  const goTo = (next: number): void => setNumber(Math.max(0, Math.min(next, steps.length)));
  return (
    <>
      <div class="explained-board">
        <PuzzleBoard
          {...position}
          entry={places.map((left) => (left.length === 1 ? left : EMPTY)).join('')}
          crossed={places.map((left) => colors.filter((color) => !left.includes(symbolOf(color))))}
          litClues={step?.clues.map((clue) => clue.number) ?? conflict ?? []}
          litHoles={step ? holesNamedBy(step) : []}
        />
      </div>
      <section class="card stack-of-fields explained-step">
        {steps.length > 0 && (
          <div class="stepper">
            <button class="button" aria-disabled={number === 0} onClick={() => goTo(number - 1)}>
              {messages.previousStep()}
            </button>
            <h2>{messages.stepOf({ step: number, steps: steps.length })}</h2>
            <button class="button primary" aria-disabled={number === steps.length} onClick={() => goTo(number + 1)}>
              {messages.nextStep()}
            </button>
          </div>
        )}
        <div class="stack-of-fields" role="status">
          {step && <p key={number}>{describeWritten(step, notation)}</p>}
          {step &&
            describeTrial(step, notation).map((line) => (
              <p key={line} class="note">
                {line}
              </p>
            ))}
          {breach && number === steps.length && <p>{describeBreach(breach, notation)}</p>}
          {hasVerdict && (
            <p>
              <b>{describeVerdict(explanation, notation)}</b>
            </p>
          )}
          {!step && steps.length > 0 && <p>{messages.explainStart()}</p>}
        </div>
        {steps.length > 0 && (
          <details>
            <summary>{messages.allSteps()}</summary>
            <ol>
              {steps.map((each, index) => (
                <li key={index}>{describeInFull(each, notation)}</li>
              ))}
            </ol>
          </details>
        )}
        <p class="actions">
          {secret !== null && (
            <a class="button" href={`#/${playAddress(position)}`}>
              {messages.ownPlay()}
            </a>
          )}
          <a class="button" href="#/puzzles">
            {messages.toPuzzles()}
          </a>
        </p>
      </section>
    </>
  );
}

function Explained({ position }: { position: Position }): VNode {
  const controller = useController(() => openExplanation(platform, position), { followsSaves: false });
  const { explanation, failure } = controller.view();
  if (explanation) return <Steps {...{ position, explanation }} />;
  return (
    <section class="card problem">
      <p role="status">{failure ? explainFailure(failure) : messages.explaining()}</p>
      {failure && (
        <button class="button primary" onClick={() => controller.send({ type: 'retry' })}>
          {tryAgain()}
        </button>
      )}
    </section>
  );
}

export function ExplainPage({ address }: PageProps): VNode {
  const position = readExplainAddress(address.options, readingOf(address));
  if (!position.ok) return <NotAPuzzle refusal={position.error} />;
  return (
    <Frame title={messages.explainTitle()} kind="sheet" name="explain">
      <ShownAs.Provider value={puzzleNotation(position.value.board, readingOf(address), settings.value.notation ?? {})}>
        <Explained position={position.value} />
      </ShownAs.Provider>
    </Frame>
  );
}
