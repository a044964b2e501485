import { reviewNim, seatToReview, type NimReview } from '../../../coach/nim-tutor.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { playerAt } from '../../../text/cartridge-games.ts';
import { cornerPlayer } from '../../../text/messages/cartridge.ts';
import * as messages from '../../../text/messages/terminal-review.ts';
import * as text from '../../../text/terminal/review.ts';
import { drawNimSums } from '../cartridge/nim-sums.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { linesOverBody } from '../../terminal/page.ts';
import { stepThrough } from '../../terminal/keyboard.ts';
import { drawPanel, fill, windowAround } from '../../terminal/shapes.ts';
import { HEADING, PLASTIC, SELECTED } from '../../terminal/style.ts';
import type { Stage, Scene } from '../../terminal/stage.ts';

const LIST_WIDTH = 47;

function tableRow(number: string, player: string, stacks: string, took: string): string {
  return `${number.padStart(2)}  ${player.padEnd(10)}${stacks.padEnd(9)}${took}`;
}

function moveRow({ game, moves, positions }: NimReview, index: number): string {
  const [move, before] = [moves[index]!, positions[index]!];
  const player = cornerPlayer({ player: playerAt(move.by, game) });
  const row = tableRow(String(index + 1), player, before.stacks.join(' '), messages.tookCell(move));
  return `${row}   ${text.judgeNimMove(before, move)}`;
}

function drawMoves(canvas: Canvas, review: NimReview, selected: number): void {
  const list = drawPanel(canvas, { x: 0, y: 0, width: LIST_WIDTH, height: canvas.height }, PLASTIC);
  list.put(1, 0, tableRow('', messages.playerColumn(), messages.stacksColumn(), messages.tookColumn()), HEADING);
  windowAround(selected, review.moves.length, list.height - 1).forEach((index, n) => {
    const line = list.part({ x: 0, y: n + 1, width: list.width, height: 1 });
    if (index === selected) fill(line, SELECTED);
    if (index === selected) line.put(0, 0, '▸', HEADING);
    line.put(1, 0, moveRow(review, index));
  });
  const side = { x: LIST_WIDTH + 1, y: 0, width: canvas.width - LIST_WIDTH - 1, height: canvas.height };
  drawNimSums(canvas.part(side), review.positions[selected]!);
}

/** Opens at the move that threw the win away, if one did. */
export function nimReviewScene(stage: Stage, logged: LoggedGame): Scene {
  const review = reviewNim(logged);
  const said = text.narrateNimReview(review);
  let selected = (review.mistakes[seatToReview(review)]?.number ?? 1) - 1;

  function drawBody(canvas: Canvas): void {
    const clear = { x: 0, y: 0, width: canvas.width, height: canvas.height - linesOverBody(said) };
    drawMoves(canvas.part(clear), review, selected);
  }

  return {
    page: () => ({
      title: text.titleNimReview(review.game),
      messages: [{ text: said, tone: 'coach' }],
      legend: text.nimReviewLegend(),
      drawBody,
    }),
    onKey({ name }) {
      selected = stepThrough(selected, name, review.moves.length);
      if (name === 'escape') stage.close();
      if (name === 'q') stage.quit();
    },
  };
}
