import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { LoggedGame, NimRecord } from '../../../records/log.ts';
import { describeThinking } from '../../../text/terminal/coach.ts';
import * as text from '../../../text/terminal/review.ts';
import { startJob } from '../coach/jobs.ts';
import { drawNimSums } from '../coach/nim-sums.ts';
import type { NimReview } from '../coach/tasks.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { linesOverBody, type Page } from '../../terminal/page.ts';
import { stepThrough, windowAround } from '../../terminal/scroll.ts';
import { drawPanel, fill } from '../../terminal/shapes.ts';
import { HEADING, PLASTIC, SELECTED } from '../../terminal/style.ts';
import type { Stage } from '../../terminal/view.ts';

const LIST_WIDTH = 47;

function drawMoves(canvas: Canvas, game: number, { moves }: NimRecord, review: NimReview, selected: number): void {
  const list = drawPanel(canvas, { x: 0, y: 0, width: LIST_WIDTH, height: canvas.height }, PLASTIC);
  list.put(1, 0, text.headNimMoves(), HEADING);
  windowAround(selected, moves.length, list.height - 1).forEach((index, n) => {
    const line = list.part({ x: 0, y: n + 1, width: list.width, height: 1 });
    if (index === selected) fill(line, SELECTED);
    if (index === selected) line.put(0, 0, '▸', HEADING);
    line.put(1, 0, text.tabulateNimMove(game, index + 1, moves[index]!, review.positions[index]!));
  });
  const side = { x: LIST_WIDTH + 1, y: 0, width: canvas.width - LIST_WIDTH - 1, height: canvas.height };
  drawNimSums(canvas.part(side), review.positions[selected]!);
}

/** Opens at the move that threw the win away, if one did. */
export function openNimReview(stage: Stage, { game, nim, winner }: LoggedGame): void {
  const variant = game === undefined ? null : variantOf(game);
  if (game === undefined || !nim || variant?.kind !== 'nim') return;
  let review: NimReview | undefined;
  let selected = 0;
  startJob('reviewNim', { ...nim, misere: variant.misere }, (found) => {
    review = found;
    selected = (found.mistakes[text.seatToReview(game, winner)]?.number ?? 1) - 1;
  });

  const page = (): Page => {
    const said = review ? text.narrateNimReview(game, winner, review.mistakes) : describeThinking(0);
    return {
      title: text.titleNimReview(game),
      messages: [{ text: said, tone: 'coach' }],
      legend: text.nimReviewLegend(),
      drawBody(canvas) {
        const clear = { x: 0, y: 0, width: canvas.width, height: canvas.height - linesOverBody(said) };
        if (review) drawMoves(canvas.part(clear), game, nim, review, selected);
      },
    };
  };

  stage.open({
    page,
    onKey({ name }) {
      selected = stepThrough(selected, name, nim.moves.length);
      if (name === 'escape') stage.close();
      if (name === 'q') stage.quit();
    },
  });
}
