import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MODES, openAnalysis, type AnalysisAction, type AnalysisSetup } from '../../../play/analysis.ts';
import { readCopyOption } from '../../../play/saves/address-options.ts';
import { readAnalysisAddress } from '../../../play/saves/analysis-address.ts';
import { seenBy } from '../../../play/seen-by.ts';
import type { Code } from '../../../rules/code.ts';
import type { Notation } from '../../../rules/notation.ts';
import * as addressMessages from '../../../text/messages/address.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import * as crack from '../../../text/messages/crack-page.ts';
import { explainAnalysis, explainAnalysisAddress } from '../../../text/page/analysis.ts';
import { VOCABULARY } from '../../../text/vocabulary.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { settings, ShownAs } from '../../platform/settings.ts';
import { useController } from '../../platform/use-controller.ts';
import { Segments } from '../../ui/choices.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Problem } from '../../ui/problem.tsx';
import { AnalysisBoard } from './analysis-board.tsx';
import { ClueForm } from './clue-form.tsx';
import './crack.css';
import { Crack } from './crack.tsx';
import { resumeVisit, usePositionAddress } from './use-position-address.ts';

const player = (): Notation => settings.value.notation ?? {};

function Solver(setup: AnalysisSetup): VNode {
  const controller = useController(() => openAnalysis(platform, { ...setup, vocabulary: VOCABULARY }, player));
  usePositionAddress(controller.view(), setup.saveName);
  const view = seenBy(controller.view(), player());
  const { board, easy, notation, clues, mode, confirmation } = view;
  /** A row that is being changed, or a guess that is being marked. */
  const [asked, setAsked] = useState<{ row: number } | { guess: Code } | null>(null);
  const edited = asked && 'row' in asked && clues[asked.row - 1];

  function submit(action: AnalysisAction): string | null {
    const outcome = controller.send(action);
    if (outcome.ok) setAsked(null);
    return outcome.ok ? null : explainAnalysis(outcome.error, seenBy(controller.view(), player()));
  }

  const shared = { view, submit, onEdit: (row: number) => setAsked({ row }) };
  const controls = (
    <button class="button" onClick={() => submit({ type: 'restart' })}>
      {crack.startOver()}
    </button>
  );

  return (
    <Frame title={messages.title()} kind="sheet" name="solver" controls={controls}>
      <ShownAs value={notation}>
        <Segments
          legend={<span class="visually-hidden">{messages.modes()}</span>}
          values={MODES}
          chosen={mode}
          nameOf={(mode) => messages.mode({ mode })}
          onChange={(mode) => submit({ type: 'set-mode', mode })}
        />
        {mode === 'crack' ? (
          <Crack {...shared} />
        ) : (
          <AnalysisBoard {...shared} onMark={(guess) => setAsked({ guess })} />
        )}

        {edited && (
          <Dialog title={crack.row(asked)} onClose={() => setAsked(null)}>
            <ClueForm
              board={board}
              easy={easy}
              editing={edited}
              onSubmit={(marks, guess) => submit({ type: 'edit', row: asked.row, marks, guess })}
              extra={
                <button type="button" class="button" onClick={() => submit({ type: 'remove', row: asked.row })}>
                  {crack.removeRow()}
                </button>
              }
            />
          </Dialog>
        )}
        {asked && 'guess' in asked && (
          <Dialog title={messages.marksTitle()} onClose={() => setAsked(null)}>
            <ClueForm
              board={board}
              easy={easy}
              suggestion={asked.guess}
              onSubmit={(marks) => submit({ type: 'add', marks, guess: asked.guess })}
              extra={false}
            />
          </Dialog>
        )}
        {confirmation && (
          <Confirm
            title={crack.clearTitle()}
            text={crack.clearText()}
            no={crack.keepRows()}
            yes={crack.clearRows()}
            send={controller.send}
          />
        )}
      </ShownAs>
    </Frame>
  );
}

export function SolverPage({ address }: PageProps): VNode {
  const read = readCopyOption(address, platform.store) ?? readAnalysisAddress(address.options, address.notation);
  if (read.ok) return <Solver {...resumeVisit(read.value, address)} />;
  const title = read.error.code === 'refused-clues' ? messages.badCluesTitle() : addressMessages.notABoardTitle();
  return (
    <Problem title={title} message={explainAnalysisAddress(read.error)}>
      <a class="button primary" href="#/solver">
        {addressMessages.useUsualBoard()}
      </a>
    </Problem>
  );
}
