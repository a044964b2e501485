import type { VNode } from 'preact';
import type { AnalysisAction, AnalysisView } from '../../../play/analysis.ts';
import { PEG_STYLES } from '../../../rules/notation.ts';
import { pegStyleOf } from '../../../text/format.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import * as crack from '../../../text/messages/crack-page.ts';
import * as ways from '../../../text/messages/ways.ts';
import { describeBoard } from '../../../text/page/analysis.ts';
import { useState } from 'preact/hooks';
import { settings } from '../../platform/settings.ts';
import { BoardFields } from '../../ui/board-fields.tsx';
import { Segments, Toggle } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NotationButton } from '../../ui/notation/notation-button.tsx';

/** What every part of the page is given. */
export interface SolverProps {
  readonly view: AnalysisView;
  /** Returns what is wrong, or null. */
  readonly submit: (action: AnalysisAction) => string | null;
}

/** A button that names the board, and the dialog in which it is changed. */
export function BoardSetup({ view, submit }: SolverProps): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const name = describeBoard(view);
  return (
    <>
      <button
        class="button board-name"
        aria-haspopup="dialog"
        aria-label={messages.changeBoard({ board: name })}
        onClick={() => setIsOpen(true)}
      >
        <Icon name="list" /> {name}
      </button>
      {isOpen && (
        <Dialog title={crack.theBoard()} onClose={close}>
          <BoardFields board={view.board} onChange={(board) => submit({ type: 'change-board', board })} />
          <Toggle
            label={ways.easy()}
            detail={ways.easyDetail()}
            isOn={view.easy}
            onChange={(easy) => submit({ type: 'restart', easy })}
          />
          <Toggle
            label={ways.strict()}
            detail={ways.strictDetail()}
            isOn={view.possibleOnly}
            onChange={(possibleOnly) => submit({ type: 'guess-among', possibleOnly })}
          />
          {!settings.value.notation?.pegs && (
            <Segments
              legend={crack.showAs()}
              values={PEG_STYLES}
              chosen={pegStyleOf(view.notation)}
              nameOf={(style) => crack.pegStyle({ style })}
              onChange={(pegs) => submit({ type: 'show-as', notation: { pegs } })}
            />
          )}
          <NotationButton />
          <button class="button primary" onClick={close}>
            {messages.done()}
          </button>
        </Dialog>
      )}
    </>
  );
}
