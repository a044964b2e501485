import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { sharedAddress } from '../../../play/shared-games.ts';
import { formatClue } from '../../../rules/clue.ts';
import type { Code } from '../../../rules/code.ts';
import type { Answer } from '../../../rules/score.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/analysis-page.ts';
import { undo } from '../../../text/messages/game-page.ts';
import { describeNews, describePosition } from '../../../text/page/analysis.ts';
import { Announced } from '../../ui/announced.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Pegs } from '../../ui/peg.tsx';
import './analysis.css';
import { BoardSetup, type SolverProps } from './board-setup.tsx';
import { ClueEntry } from './clue-entry.tsx';
import { Guesses } from './guesses.tsx';
import { MarkedRows } from './marked-rows.tsx';

function CodesLeft({ view: { clues, survey, canListMore }, submit }: SolverProps): VNode | null {
  if (clues.length === 0 || !survey || survey.remaining < 2) return null;
  const { remaining, codes } = survey;
  const shown = codes.length === remaining ? 'all' : 'some';
  return (
    <section class="card stack-of-fields codes-left">
      <h2>{messages.codesLeft({ shown, count: codes.length, codes: remaining })}</h2>
      <ul style={{ '--pegs': codes[0]!.length }}>
        {codes.map((code) => (
          <li key={code}>
            <Pegs code={code} />
          </li>
        ))}
      </ul>
      {canListMore && (
        <button class="button" onClick={() => submit({ type: 'list-more' })}>
          {messages.showMore()}
        </button>
      )}
    </section>
  );
}

interface Props extends SolverProps {
  readonly onEdit: (row: number) => void;
  readonly onMark: (guess: Code) => void;
}

export function AnalysisBoard({ view, submit, onEdit, onMark }: Props): VNode {
  const { board, clues, conflict, status, finished } = view;
  const [headline, certain] = describePosition(view);
  const news = describeNews(view);
  const standing = useRef<HTMLDivElement>(null);

  function walkDown(guess: Code, marks: Answer): void {
    submit({ type: 'add', guess, marks });
    // The button goes with its position, and the next guesses come below what the clue has settled.
    standing.current!.focus({ preventScroll: true });
    standing.current!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <section class="card stack-of-fields position" aria-label={messages.clues()}>
        <div class="position-tools">
          <BoardSetup view={view} submit={submit} />
          <button class="button" aria-disabled={clues.length === 0} onClick={() => submit({ type: 'remove' })}>
            <Icon name="undo" /> {undo()}
          </button>
        </div>
        {clues.length > 0 && <MarkedRows clues={clues} conflict={conflict} onEdit={onEdit} />}
        <div ref={standing} class="position-summary" role="status" tabIndex={-1}>
          <Announced id={sentences(news, headline, certain)}>
            <p class="visually-hidden">{news}</p>
            <p class={conflict ? 'headline complaint' : 'headline'}>{headline}</p>
            {certain && <p>{certain}</p>}
          </Announced>
        </div>
        {status === 'solved' ? (
          <p class="actions">
            <button class="button primary" onClick={() => submit({ type: 'restart' })}>
              {messages.newGame()}
            </button>
            {finished && (
              <a class="button" href={`#/${sharedAddress(finished)}`}>
                {messages.review()}
              </a>
            )}
          </p>
        ) : (
          <ClueEntry view={view} submit={submit} onMark={onMark} />
        )}
      </section>
      {status === 'playing' && (
        <>
          <Guesses
            key={JSON.stringify([board, clues.map(formatClue)])}
            view={view}
            submit={submit}
            onAnswer={walkDown}
            onMark={onMark}
          />
          <CodesLeft view={view} submit={submit} />
        </>
      )}
    </>
  );
}
