import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  openCrack,
  type CrackAction,
  type CrackRefusal,
  type CrackSetup,
  type CrackView,
} from '../../../play/crack.ts';
import { crackSaveName } from '../../../play/saves/save-names.ts';
import { MAX_CRACK_ROWS } from '../../../records/crack-save.ts';
import { paletteOf, symbolOf } from '../../../rules/code.ts';
import { fail, ok, type Result } from '../../../rules/result.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainClassic, nameBoard } from '../../../text/classic.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { describeConflict, describeCorrections, introduceCrack } from '../../../text/crack.ts';
import { explainFailure } from '../../../text/failures.ts';
import { colorNames, sentences } from '../../../text/format.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/crack-page.ts';
import { findStrayOption, readCopyOption, type PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { BoardFields } from '../../ui/board-fields.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { Problem } from '../../ui/problem.tsx';
import { BOARD_OPTIONS, readBoardOptions, type Refusal } from '../classic/address.ts';
import { ClueForm } from './clue-form.tsx';
import './crack.css';
import { MarkedRows } from './marked-rows.tsx';
import { TellSecret } from './tell-secret.tsx';

function describeTurn({ board, clues, conflict, solvedRow, offer, failure }: CrackView): string {
  if (conflict) return describeConflict(conflict);
  if (solvedRow) return messages.cracked({ guesses: solvedRow });
  if (!offer) return failure ? explainFailure(failure) : messages.thinking();
  const opening = clues.length === 0 ? introduceCrack(board) : describeRemaining(offer.remaining);
  return sentences(opening, messages.myGuess({ colorNames: colorNames(offer.guess) }));
}

function explain(refusal: CrackRefusal, view: CrackView): string {
  switch (refusal.code) {
    case 'no-guess-yet':
      return messages.waitForGuess();
    case 'too-many-rows':
      return messages.full({ rows: MAX_CRACK_ROWS });
    case 'conflict':
    case 'game-over':
      return describeTurn(view);
    case 'no-such-row':
    case 'nothing-to-undo':
      return messages.rowGone();
    default:
      return explainInput(refusal);
  }
}

function Crack(setup: CrackSetup): VNode {
  const controller = useController(() => openCrack(platform, setup));
  useWayBack(setup.saveName);
  const view = controller.view();
  const { board, clues, news, conflict, status, offer, cannotAdd, failure, confirmation } = view;
  const [editedRow, setEditedRow] = useState<number | null>(null);
  const edited = editedRow && clues[editedRow - 1];
  const event = news.kind === 'played' ? news.events[0] : undefined;
  const lastRestart = useRef<object>(null);
  if (event?.type === 'restarted') lastRestart.current = event;
  const restart = (): unknown => controller.send({ type: 'restart' });

  /** Returns what is wrong, or null. */
  function submit(action: CrackAction): string | null {
    const outcome = controller.send(action);
    if (outcome.ok) setEditedRow(null);
    return outcome.ok ? null : explain(outcome.error, controller.view());
  }

  const controls = (
    <button class="button" onClick={restart}>
      {messages.startOver()}
    </button>
  );

  return (
    <Frame title={messages.title()} kind="sheet" name="crack" controls={controls}>
      <section class="card stack-of-fields" aria-label={messages.thisTurn()}>
        <p class={conflict ? 'turn complaint' : 'turn'} role="status">
          {sentences(event?.type === 'corrected' && describeCorrections(event.corrections), describeTurn(view))}
        </p>
        {failure && (
          <button class="button" onClick={() => controller.send({ type: 'retry' })}>
            {app.tryAgain()}
          </button>
        )}
        {clues.length === 0 && (
          <p class="palette-key">
            {messages.colors()} <Pegs code={paletteOf(board).map(symbolOf).join('')} />
          </p>
        )}
        {conflict && <TellSecret board={board} onTell={(secret) => submit({ type: 'tell-secret', secret })} />}
        {status === 'solved' && (
          <button class="button primary" onClick={restart}>
            {messages.anotherCode()}
          </button>
        )}
        {cannotAdd?.code === 'too-many-rows' && <p>{explain(cannotAdd, view)}</p>}
        {!cannotAdd && (
          <ClueForm
            // What was half entered goes with the rows that it was for.
            key={lastRestart.current}
            board={board}
            suggestion={offer?.guess}
            onSubmit={(marks, guess) => submit({ type: 'add', marks, guess })}
          />
        )}
      </section>

      <section class="card stack-of-fields">
        <h2>{clues.length === 0 ? messages.theBoard() : messages.soFar({ board: nameBoard(board) })}</h2>
        {clues.length === 0 && (
          <>
            <p class="note">{messages.realBoard()}</p>
            <BoardFields board={board} onChange={(next) => controller.send({ type: 'restart', board: next })} />
          </>
        )}
        <MarkedRows clues={clues} conflict={conflict} onEdit={setEditedRow} />
      </section>

      {edited && (
        <Dialog title={messages.row({ row: editedRow })} onClose={() => setEditedRow(null)}>
          <ClueForm
            board={board}
            editing={edited}
            onSubmit={(marks, guess) => submit({ type: 'edit', row: editedRow, marks, guess })}
            extra={
              <button type="button" class="button" onClick={() => submit({ type: 'remove', row: editedRow })}>
                {messages.removeRow()}
              </button>
            }
          />
        </Dialog>
      )}
      {confirmation && (
        <Confirm
          title={messages.clearTitle()}
          text={messages.clearText()}
          no={messages.keepRows()}
          yes={messages.clearRows()}
          send={controller.send}
        />
      )}
    </Frame>
  );
}

function readCrackAddress(options: URLSearchParams): Result<CrackSetup, Refusal> {
  const stray = findStrayOption(options, BOARD_OPTIONS);
  const board = stray ? fail(stray) : readBoardOptions(options);
  return board.ok ? ok({ saveName: crackSaveName(board.value), board: board.value }) : board;
}

export function CrackPage({ address }: PageProps): VNode {
  const read = readCopyOption(address, platform.store) ?? readCrackAddress(address.options);
  if (read.ok) return <Crack {...read.value} />;
  return (
    <Problem title={app.notABoardTitle()} message={explainAddress(read.error, explainClassic)}>
      <a class="button primary" href="#/solver">
        {app.useUsualBoard()}
      </a>
    </Problem>
  );
}
