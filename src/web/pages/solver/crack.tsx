import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { describeCorrections } from '../../../text/crack.ts';
import { sentences } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/crack-page.ts';
import { describeTurn, explainCrack } from '../../../text/page/crack.ts';
import { Announced } from '../../ui/announced.tsx';
import { BoardSetup, type SolverProps } from './board-setup.tsx';
import { ClueForm } from './clue-form.tsx';
import { MarkedRows } from './marked-rows.tsx';
import { TellSecret } from './tell-secret.tsx';

/** The computer guesses the player's code, and the player marks each guess. */
export function Crack({ view, submit, onEdit }: SolverProps & { onEdit: (row: number) => void }): VNode {
  const { board, easy, notation, clues, news, conflict, status, offer, cannotAdd, failure } = view;
  const event = news.kind === 'played' ? news.events[0] : undefined;
  const lastRestart = useRef<object>(null);
  if (event?.type === 'restarted') lastRestart.current = event;

  return (
    <>
      <section class="card stack-of-fields" aria-label={messages.thisTurn()}>
        <p class={conflict ? 'turn complaint' : 'turn'} role="status">
          <Announced
            id={sentences(
              event?.type === 'corrected' && describeCorrections(event.corrections, notation),
              describeTurn(view),
            )}
          />
        </p>
        {failure && (
          <button class="button" onClick={() => submit({ type: 'retry' })}>
            {app.tryAgain()}
          </button>
        )}
        {conflict && <TellSecret board={board} onTell={(secret) => submit({ type: 'tell-secret', secret })} />}
        {status === 'solved' && (
          <button class="button primary" onClick={() => submit({ type: 'restart' })}>
            {messages.anotherCode()}
          </button>
        )}
        {cannotAdd?.code === 'too-many-rows' && <p>{explainCrack(cannotAdd, view)}</p>}
        {!cannotAdd && (
          <ClueForm
            // What was half entered goes with the rows that it was for.
            key={lastRestart.current}
            board={board}
            easy={easy}
            suggestion={offer?.guess}
            showsColors={clues.length === 0 && notation.pegs !== 'digits'}
            onSubmit={(marks, guess) => submit({ type: 'add', marks, guess })}
          />
        )}
      </section>

      <section class="card stack-of-fields">
        <h2>{messages.theBoard()}</h2>
        <BoardSetup view={view} submit={submit} />
        {clues.length === 0 && <p class="note">{messages.realBoard()}</p>}
        <MarkedRows clues={clues} conflict={conflict} onEdit={onEdit} />
      </section>
    </>
  );
}
