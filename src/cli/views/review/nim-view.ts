import { reviewNim, type NimReview } from '../../../coach/nim-tutor.ts';
import type { LoggedGame, NimRecord } from '../../../records/log.ts';
import * as text from '../../../text/terminal/review.ts';
import { drawNimSums } from '../cartridge/nim-sums.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { linesOverBody } from '../../terminal/page.ts';
import { stepThrough } from '../../terminal/keyboard.ts';
import { drawPanel, fill, windowAround } from '../../terminal/shapes.ts';
import { HEADING, PLASTIC, SELECTED } from '../../terminal/style.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';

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
export function nimReviewView(stage: Stage, logged: LoggedGame): Scene {
  const [game, nim] = [logged.game!, logged.nim!];
  const review = reviewNim(game, nim.stacks, nim.moves);
  const said = text.narrateNimReview(game, logged.winner, review.mistakes);
  let selected = (review.mistakes[text.seatToReview(game, logged.winner)]?.number ?? 1) - 1;

  function drawBody(canvas: Canvas): void {
    const clear = { x: 0, y: 0, width: canvas.width, height: canvas.height - linesOverBody(said) };
    drawMoves(canvas.part(clear), game, nim, review, selected);
  }

  return {
    page: () => ({
      title: text.titleNimReview(game),
      messages: [{ text: said, tone: 'coach' }],
      legend: text.nimReviewLegend(),
      drawBody,
    }),
    onKey({ name }) {
      selected = stepThrough(selected, name, nim.moves.length);
      if (name === 'escape') stage.close();
      if (name === 'q') stage.quit();
    },
  };
}
