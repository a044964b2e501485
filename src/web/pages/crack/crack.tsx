import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { correctMarks } from '../../../coach/conflict.ts';
import { openCrack } from '../../../play/crack-session.ts';
import { crackSaveName } from '../../../play/save-names.ts';
import { MAX_CRACK_ROWS } from '../../../records/crack-save.ts';
import type { Board } from '../../../rules/board.ts';
import { isWinning, type Clue } from '../../../rules/clue.ts';
import { paletteOf, symbolOf, type Code } from '../../../rules/code.ts';
import { fail } from '../../../rules/result.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainClassic, nameBoard } from '../../../text/classic.ts';
import { describeRemaining } from '../../../text/coach.ts';
import { describeConflict, describeCorrections, introduceCrack } from '../../../text/crack.ts';
import { colorNames, countGuesses } from '../../../text/format.ts';
import * as app from '../../../text/messages/app.ts';
import { findStrayOption, type PageProps } from '../../platform/address.ts';
import { platform, watchRecord } from '../../platform/platform.ts';
import { useWayBack } from '../../platform/use-session.ts';
import { Frame } from '../../ui/frame.tsx';
import { BoardFields } from '../../ui/board-fields.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Pegs } from '../../ui/peg.tsx';
import { useTask, WORKER_FAILED, type TaskState } from '../../platform/use-task.ts';
import { Problem } from '../../ui/problem.tsx';
import { BOARD_OPTIONS, readBoardOptions } from '../classic/address.ts';
import { ClueForm } from './clue-form.tsx';
import { MarkedRows } from './marked-rows.tsx';
import './crack.css';
import { TellSecret } from './tell-secret.tsx';

function describeTurn({ value, hasFailed }: TaskState<'hint'>, board: Board, rows: number): string {
  if (!value) return hasFailed ? WORKER_FAILED : 'I am thinking.';
  if (!value.ok) {
    return value.error.code === 'conflict'
      ? describeConflict(value.error.conflict)
      : `I cracked it in ${countGuesses(rows)}!`;
  }
  const { guess, remaining } = value.value;
  const opening = rows === 0 ? introduceCrack(board) : describeRemaining(remaining);
  return `${opening} I guess ${colorNames(guess)}.`;
}

function Crack({ firstBoard }: { firstBoard: Board | undefined }): VNode {
  const name = crackSaveName(firstBoard);
  const session = useMemo(() => openCrack(platform, name, firstBoard), []);
  const [{ board, clues }, show] = useState(() => session.current());
  const [news, setNews] = useState('');
  const [editedRow, setEditedRow] = useState<number | null>(null);
  const [isRestarting, setIsRestarting] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const turn = useTask('hint', { board, clues });
  const refusal = turn.value?.ok === false ? turn.value.error : null;
  const conflict = refusal?.code === 'conflict' ? refusal.conflict : null;
  const isSolved = refusal !== null && conflict === null;

  function update(act: () => void, said = ''): void {
    act();
    show(session.current());
    setNews(said);
    setEditedRow(null);
  }
  useWayBack(name);
  useEffect(() => watchRecord(name, () => update(() => session.refresh())), []);

  function setClues(next: readonly Clue[], said?: string): void {
    update(() => session.setClues(next), said);
  }

  function correct(secret: Code): void {
    const corrections = correctMarks(clues, secret);
    const corrected = clues.map((clue, index) => corrections.find(({ row }) => row === index + 1)?.clue ?? clue);
    setClues(corrected, describeCorrections(corrections));
  }

  function restart(next?: Board): void {
    update(() => session.restart(next));
    setRestarts(restarts + 1);
  }

  const controls = (
    <button class="button" onClick={() => (clues.length === 0 || isSolved ? restart() : setIsRestarting(true))}>
      Start over
    </button>
  );

  return (
    <Frame title="Your code" kind="sheet" name="solver" controls={controls}>
      <section class="card stack-of-fields" aria-label="This turn">
        <p class={conflict ? 'turn complaint' : 'turn'} role="status">
          {news} {describeTurn(turn, board, clues.findIndex(isWinning) + 1 || clues.length)}
        </p>
        {clues.length === 0 && (
          <p class="palette-key">
            Colors: <Pegs code={paletteOf(board).map(symbolOf).join('')} />
          </p>
        )}
        {conflict && <TellSecret board={board} onTell={correct} />}
        {isSolved && (
          <button class="button primary" onClick={() => restart()}>
            Think of another code
          </button>
        )}
        {!refusal && clues.length >= MAX_CRACK_ROWS && (
          <p>The board is full at {MAX_CRACK_ROWS} rows. Remove one, or start over.</p>
        )}
        {!refusal && clues.length < MAX_CRACK_ROWS && (
          <ClueForm
            key={restarts}
            board={board}
            suggestion={turn.value?.ok ? turn.value.value.guess : null}
            onSubmit={(clue) => setClues([...clues, clue])}
          />
        )}
      </section>

      <section class="card stack-of-fields">
        <h2>{clues.length === 0 ? 'The board' : `So far, on ${nameBoard(board)}`}</h2>
        {clues.length === 0 && (
          <>
            <p class="note">With a real board in front of you, play my guesses on it and give me its marks.</p>
            <BoardFields board={board} onChange={restart} />
          </>
        )}
        <MarkedRows clues={clues} conflict={conflict} onEdit={setEditedRow} />
      </section>

      {editedRow !== null && (
        <Dialog title={`Row ${editedRow + 1}`} onClose={() => setEditedRow(null)}>
          <ClueForm
            board={board}
            editing={clues[editedRow]}
            onSubmit={(clue) => setClues(clues.with(editedRow, clue))}
            extra={
              <button type="button" class="button" onClick={() => setClues(clues.toSpliced(editedRow, 1))}>
                Remove the row
              </button>
            }
          />
        </Dialog>
      )}
      {isRestarting && (
        <Confirm
          question={{
            title: 'Start over?',
            text: 'The rows so far will be cleared.',
            no: 'Keep the rows',
            yes: 'Clear them',
            onYes: restart,
          }}
          onClose={() => setIsRestarting(false)}
        />
      )}
    </Frame>
  );
}

export function CrackPage({ address: { options } }: PageProps): VNode {
  const stray = findStrayOption(options, BOARD_OPTIONS);
  const board = stray ? fail(stray) : readBoardOptions(options);
  if (board.ok) return <Crack firstBoard={board.value} />;
  return (
    <Problem title={app.notABoardTitle()} message={explainAddress(board.error, explainClassic)}>
      <a class="button primary" href="#/solver">
        {app.useUsualBoard()}
      </a>
    </Problem>
  );
}
