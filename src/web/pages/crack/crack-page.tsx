import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { openCrack, type CrackAction, type CrackSetup } from '../../../play/crack.ts';
import { readCopyOption } from '../../../play/saves/address-options.ts';
import { readCrackAddress } from '../../../play/saves/crack-address.ts';
import { seenBy } from '../../../play/seen-by.ts';
import { paletteOf, symbolOf } from '../../../rules/code.ts';
import { PEG_STYLES } from '../../../rules/notation.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainClassic, nameBoard } from '../../../text/classic.ts';
import { describeCorrections } from '../../../text/crack.ts';
import { pegStyleOf, sentences } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/crack-page.ts';
import { describeTurn, explainCrack } from '../../../text/page/crack.ts';
import type { PageProps } from '../../platform/address.ts';
import { ShownAs } from '../../platform/notation.ts';
import { platform } from '../../platform/platform.ts';
import { settings } from '../../platform/settings.ts';
import { useController } from '../../platform/use-controller.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { BoardFields } from '../../ui/board-fields.tsx';
import { Segments } from '../../ui/choices.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { NotationButton } from '../../ui/notation/notation-button.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { Problem } from '../../ui/problem.tsx';
import { ClueForm } from './clue-form.tsx';
import './crack.css';
import { MarkedRows } from './marked-rows.tsx';
import { TellSecret } from './tell-secret.tsx';

function Crack(setup: CrackSetup): VNode {
  const controller = useController(() => openCrack(platform, setup));
  useWayBack(setup.saveName);
  // The game holds what its address named, so that the choice below can change it.
  const player = settings.value.notation ?? {};
  const view = seenBy(controller.view(), player);
  const { board, notation, clues, news, conflict, status, offer, cannotAdd, failure, confirmation } = view;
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
    return outcome.ok ? null : explainCrack(outcome.error, seenBy(controller.view(), player));
  }

  const controls = (
    <button class="button" onClick={restart}>
      {messages.startOver()}
    </button>
  );

  return (
    <Frame title={messages.title()} kind="sheet" name="crack" controls={controls}>
      <ShownAs value={notation}>
        <section class="card stack-of-fields" aria-label={messages.thisTurn()}>
          <p class={conflict ? 'turn complaint' : 'turn'} role="status">
            {sentences(
              event?.type === 'corrected' && describeCorrections(event.corrections, notation),
              describeTurn(view),
            )}
          </p>
          {failure && (
            <button class="button" onClick={() => controller.send({ type: 'retry' })}>
              {app.tryAgain()}
            </button>
          )}
          {clues.length === 0 && notation.pegs !== 'digits' && (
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
          {cannotAdd?.code === 'too-many-rows' && <p>{explainCrack(cannotAdd, view)}</p>}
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
          {!settings.value.notation?.pegs && (
            <Segments
              legend={messages.showAs()}
              values={PEG_STYLES}
              chosen={pegStyleOf(notation)}
              nameOf={(style) => messages.pegStyle({ style })}
              onChange={(pegs) => controller.send({ type: 'show-as', notation: { pegs } })}
            />
          )}
          <NotationButton />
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
      </ShownAs>{' '}
    </Frame>
  );
}

export function CrackPage({ address }: PageProps): VNode {
  const read = readCopyOption(address, platform.store) ?? readCrackAddress(address.options);
  if (read.ok) return <Crack {...read.value} notation={address.notation} />;
  return (
    <Problem title={app.notABoardTitle()} message={explainAddress(read.error, explainClassic)}>
      <a class="button primary" href="#/solver">
        {app.useUsualBoard()}
      </a>
    </Problem>
  );
}
