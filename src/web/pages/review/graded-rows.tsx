import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ReviewController, ReviewView } from '../../../play/review.ts';
import { analysisAddress } from '../../../play/saves/analysis-address.ts';
import { notationOfGame } from '../../../play/seen-by.ts';
import { sharedAddress } from '../../../play/shared-games.ts';
import { isWinning } from '../../../rules/clue.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/review-page.ts';
import { describeGuess, labelGuess } from '../../../text/page/review.ts';
import { ClueRow } from '../../ui/clue-row.tsx';
import '../../ui/many-pegs.css';
import { GradeShape } from './grade.tsx';
import './graded-rows.css';
import { PAGE_SIZE, ShownCode } from './remaining-codes.tsx';

/** In widths of a peg. Easy marks are drawn on the pegs, and have no plate. */
const PLATE_CELLS = 1.75;
const MAX_CELLS_BESIDE_GRADE = 7;

interface Props {
  view: ReviewView;
  send: ReviewController['send'];
}

function Story({ view, send, number }: Props & { number: number }): VNode {
  const { game, clues, review } = view;
  const row = review?.rows[number - 1];
  const position = analysisAddress({
    board: game.board,
    clues: clues.slice(0, number - 1),
    easy: game.easy,
    possibleOnly: game.strict,
    notation: notationOfGame(game),
    own: clues[number - 1]!.guess,
  });
  return (
    <div class="row-story">
      <p>{describeGuess(view, number)}</p>
      {row && row.best !== row.guess && (
        <p class="better">
          {messages.better(row)} <ShownCode code={row.best} digits={game.digits} />
        </p>
      )}
      <p class="actions">
        {!isWinning(clues[number - 1]!) && (
          <button
            class="button"
            aria-label={messages.codesLeftAfter({ row: number })}
            onClick={() => send({ type: 'list-codes', row: number, limit: PAGE_SIZE })}
          >
            {messages.codesLeft()}
          </button>
        )}
        <a class="button" href={`#/${position}`} aria-label={messages.analyzeGuess({ row: number })}>
          {messages.analyze()}
        </a>
        <a class="button" href={`#/${sharedAddress(game, number)}`} aria-label={messages.replayFrom({ row: number })}>
          {messages.replay()}
        </a>
      </p>
    </div>
  );
}

function GradedRow({ view, send, number }: Props & { number: number }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const { game, clues, review, turningPoint } = view;
  const clue = clues[number - 1]!;
  const row = review?.rows[number - 1];
  const word = labelGuess(view, number);
  return (
    <ClueRow row={number} clue={clue} isLit={turningPoint?.number === number}>
      <>
        <ShownCode code={clue.guess} digits={game.digits} marks={clue.marks} />
        <button
          class="row-grade"
          data-grade={row?.grade}
          aria-expanded={isOpen}
          aria-label={messages.gradeOfGuess({ word, row: number })}
          onClick={() => setIsOpen(!isOpen)}
        >
          {row && <GradeShape grade={row.grade} />}
          {word}
        </button>
        {isOpen && <Story view={view} send={send} number={number} />}
      </>
    </ClueRow>
  );
}

/** The board as it was played, with a grade beside each row. A row opens to say why. */
export function GradedRows({ view, send }: Props): VNode {
  const { game, clues } = view;
  const [pegs, plate] = [game.board.pegs, game.easy ? 0 : PLATE_CELLS];
  const isWide = pegs + plate > MAX_CELLS_BESIDE_GRADE;
  return (
    <section class={isWide ? 'graded-rows wide' : 'graded-rows'} style={{ '--pegs': pegs, '--plate': plate }}>
      <ol aria-label={app.guesses()}>
        {clues.map((_, index) => (
          <GradedRow key={index} view={view} send={send} number={index + 1} />
        ))}
      </ol>
      <p class="review-secret">
        <span>{messages.secretLabel()}</span> <ShownCode code={game.secret} digits={game.digits} />
      </p>
    </section>
  );
}
