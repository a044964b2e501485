import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { randomSeed } from '../../../play/platform.ts';
import {
  MAX_WORKSHEET_PUZZLES,
  readWorksheetAddress,
  worksheetAddress,
  type WorksheetOrder,
} from '../../../play/puzzles/address.ts';
import { openWorksheet, type WorksheetView } from '../../../play/puzzles/explanation.ts';
import { DEFAULT_BOARDS, GRADES, type Grade } from '../../../puzzles/grade.ts';
import { NUMBERS } from '../../../rules/notation.ts';
import { explainFailure } from '../../../text/failures.ts';
import { tryAgain } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { explainPuzzleOptions } from '../../../text/puzzles.ts';
import { describeInFull } from '../../../text/reasons.ts';
import { rewriteAddress, type PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { NumberMenu } from '../../ui/board-fields.tsx';
import { Frame } from '../../ui/frame.tsx';
import { NotAPuzzle } from './not-a-puzzle.tsx';
import './worksheet.css';

/** Enough to tell one sheet from another, and short enough to copy from paper. */
const SEED_LENGTH = 8;
const newSeed = (): string => randomSeed(platform).slice(0, SEED_LENGTH);

function PrintedPuzzle({ number, puzzle }: { number: number; puzzle: WorksheetView['puzzles'][number] }): VNode {
  const { clues, board } = puzzle;
  return (
    <table>
      <caption>{messages.worksheetPuzzle({ number })}</caption>
      <thead>
        <tr>
          <th scope="col">{messages.worksheetClue()}</th>
          <th scope="col" colSpan={board.pegs}>
            {messages.worksheetGuess()}
          </th>
          <th scope="col">{messages.rightPlace()}</th>
          <th scope="col">{messages.wrongPlace()}</th>
        </tr>
      </thead>
      <tbody>
        {clues.map(({ guess, black, white }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {[...guess].map((symbol, place) => (
              <td key={place} class="digit">
                {symbol}
              </td>
            ))}
            <td>{black}</td>
            <td>{white}</td>
          </tr>
        ))}
        <tr class="blanks">
          <th scope="row">{messages.worksheetCode()}</th>
          {Array.from({ length: board.pegs }, (_, place) => (
            <td key={place} class="digit" />
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Paper({
  order: { grade, board },
  puzzles,
}: {
  order: WorksheetOrder;
  puzzles: WorksheetView['puzzles'];
}): VNode {
  return (
    <>
      <section class="paper">
        <header>
          <h2>{messages.worksheetHeading({ grade })}</h2>
          <p class="name-line">{messages.worksheetName()}</p>
        </header>
        <p>{messages.worksheetRules(board)}</p>
        <div class="printed-puzzles">
          {puzzles.map((puzzle, index) => (
            <PrintedPuzzle key={index} number={index + 1} puzzle={puzzle} />
          ))}
        </div>
      </section>
      <section class="paper answer-key">
        <h2>{messages.worksheetAnswers({ grade })}</h2>
        <p>{messages.worksheetKey()}</p>
        {puzzles.map(({ secret, steps }, index) => (
          <div key={index}>
            <h3>{messages.worksheetAnswer({ number: index + 1, code: secret })}</h3>
            <ol>
              {steps.map((step, place) => (
                <li key={place}>{describeInFull(step, NUMBERS)}</li>
              ))}
            </ol>
          </div>
        ))}
      </section>
    </>
  );
}

function Worksheet({ asked }: { asked: WorksheetOrder }): VNode {
  const order = useMemo(() => ({ ...asked, seed: asked.seed ?? newSeed() }), []);
  // With its seed in the address, the same sheet can be printed again.
  useLayoutEffect(() => rewriteAddress(`#/${worksheetAddress(order)}`), []);
  const controller = useController(() => openWorksheet(platform, order), { followsSaves: false });
  const { puzzles, refusal, failure } = controller.view();
  const change = (fields: Partial<WorksheetOrder>): void =>
    location.replace(`#/${worksheetAddress({ ...order, ...fields })}`);
  const { grade, count } = order;
  const trouble = refusal ? explainPuzzleOptions(refusal) : failure && explainFailure(failure);
  const isReady = puzzles.length === count;
  return (
    <Frame title={messages.worksheetsTitle()} kind="sheet" name="worksheet">
      <section class="card stack-of-fields">
        <div class="fields">
          <NumberMenu
            label={messages.worksheetGrade()}
            value={grade}
            min={1}
            max={GRADES.length}
            onChange={(next) => change({ grade: next as Grade, board: DEFAULT_BOARDS[next as Grade] })}
          />
          <NumberMenu
            label={messages.worksheetCount()}
            value={count}
            min={1}
            max={MAX_WORKSHEET_PUZZLES}
            onChange={(next) => change({ count: next })}
          />
        </div>
        <p class="actions">
          <button class="button primary" disabled={!isReady} onClick={() => print()}>
            {messages.print()}
          </button>
          <button class="button" onClick={() => change({ seed: newSeed() })}>
            {messages.worksheetOthers()}
          </button>
          {failure && (
            <button class="button" onClick={() => controller.send({ type: 'retry' })}>
              {tryAgain()}
            </button>
          )}
        </p>
        <p class={trouble ? 'complaint' : 'note'} role={trouble || isReady ? 'status' : undefined}>
          {trouble ?? messages.worksheetProgress({ made: puzzles.length, count })}
        </p>
      </section>
      <Paper order={order} puzzles={puzzles} />
    </Frame>
  );
}

export function WorksheetPage({ address }: PageProps): VNode {
  const order = readWorksheetAddress(address.options);
  return order.ok ? <Worksheet asked={order.value} /> : <NotAPuzzle refusal={order.error} />;
}
