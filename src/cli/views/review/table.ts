import { wholeAccuracy } from '../../../coach/grade.ts';
import type { Review } from '../../../coach/types.ts';
import type { ReviewView } from '../../../play/review.ts';
import { countCodes } from '../../../rules/board.ts';
import { colorsOf } from '../../../rules/code.ts';
import { listMarks } from '../../../rules/marks.ts';
import type { Notation } from '../../../rules/notation.ts';
import { describeAccuracy } from '../../../text/coach-review.ts';
import * as messages from '../../../text/messages/terminal-review.ts';
import { headReview } from '../../../text/terminal/review.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, putWrapped, windowAround } from '../../terminal/shapes.ts';
import { BAD, BAR, FAINT, GAIN, HEADING, PLASTIC, SELECTED, STRONG } from '../../terminal/style.ts';
import { drawMark } from '../classic/easy-marks.ts';
import { drawPeg, PEG_WIDTH } from '../classic/pegs.ts';
import { columnsOf, widthOf } from './columns.ts';
import { drawWaterfall, WATERFALL_HEIGHT } from './waterfall.ts';

/** What the player has chosen to look at. */
export interface Focus {
  readonly selected: number;
  readonly showsFigures: boolean;
  readonly notation: Notation;
}

const GUESS_X = 4;
const GAUGE_WIDTH = 25;
/** The accuracy, and two lines of sentences. */
const HEAD_HEIGHT = 3;

function drawRows(canvas: Canvas, findings: ReviewView, { selected, showsFigures, notation }: Focus): void {
  const { board, guesses, digits, easy } = findings.game;
  // An easy mark stands beside its peg.
  const pegPitch = PEG_WIDTH + (easy ? 1 : 0);
  const columnsX = GUESS_X + board.pegs * pegPitch + 1;
  const columns = columnsOf(findings, showsFigures, canvas.width - columnsX - 1, notation);
  const barX = columnsX + widthOf(columns) + 2;
  const barWidth = canvas.width - barX - 1;
  const hasBars = barWidth >= messages.codesLeftColumn().length;
  canvas.put(GUESS_X + 1, 0, messages.guessColumn(), HEADING);
  canvas.put(columnsX, 0, columns.map(({ lines }) => lines[0]).join(''), HEADING);
  if (hasBars) canvas.put(barX, 0, messages.codesLeftColumn(), HEADING);

  const shown = windowAround(selected, guesses.length, canvas.height - 1);
  const pitch = 2 * guesses.length <= canvas.height ? 2 : 1;
  for (const [n, index] of shown.entries()) {
    const line = canvas.part({ x: 0, y: n * pitch + 1, width: canvas.width, height: 1 });
    if (index === selected) fill(line, SELECTED);
    const hasMore = n === 0 ? index > 0 : n === shown.length - 1 && index < guesses.length - 1;
    line.put(0, 0, index === selected ? '▸' : !hasMore ? ' ' : n === 0 ? '▲' : '▼', HEADING);
    line.put(1, 0, String(index + 1).padStart(2));
    if (digits) line.put(GUESS_X + 1, 0, [...guesses[index]!].join(' '), STRONG);
    else
      colorsOf(guesses[index]!).forEach((color, place) =>
        drawPeg(line, GUESS_X + place * pegPitch, 0, color, notation),
      );
    for (const [place, mark] of listMarks(findings.clues[index]!.marks).entries())
      drawMark(line, GUESS_X + place * pegPitch + PEG_WIDTH, 0, mark);
    columns.reduce((x, { lines, styleOf }) => line.put(x, 0, lines[index + 1]!, styleOf?.(index)), columnsX);
    const left = findings.counts?.[index + 1];
    if (!hasBars || !left) continue;
    // By the logarithm, since a guess divides the codes.
    const length = Math.min(barWidth, Math.ceil((barWidth * Math.log(left)) / Math.log(countCodes(board))));
    line.put(barX, 0, '▬'.repeat(length) || '·', length ? BAR : FAINT);
  }
}

function drawAccuracy(canvas: Canvas, review: Review): void {
  const filled = Math.floor((GAUGE_WIDTH * wholeAccuracy(review.accuracy)) / 100);
  const x = canvas.put(1, 0, describeAccuracy(review), HEADING) + 2;
  canvas.put(canvas.put(x, 0, '▬'.repeat(filled), GAIN), 0, '·'.repeat(GAUGE_WIDTH - filled), FAINT);
}

export function drawReview(canvas: Canvas, findings: ReviewView, focus: Focus): void {
  const { game, review, hasLuck, failure } = findings;
  const panel = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height }, PLASTIC);
  const isGraded = review && !failure;
  if (isGraded) drawAccuracy(panel, review);
  const below = (y: number, sentence: string): number => putWrapped(panel, y, sentence, failure ? BAD : STRONG);
  const top = Math.max(HEAD_HEIGHT, headReview(findings).reduce(below, isGraded ? 1 : 0));
  const hasChart = review && focus.showsFigures;
  const room = panel.height - top - (hasChart ? WATERFALL_HEIGHT + 1 : 0);
  const rows = game.guesses.length;
  // A blank line under the sentences gives way to blank lines between the rows.
  const gap = Number(room > rows + 1 && room !== 2 * rows);
  drawRows(panel.part({ x: 0, y: top + gap, width: panel.width, height: room - gap }), findings, focus);
  const chart = { x: 1, y: panel.height - WATERFALL_HEIGHT, width: panel.width - 2, height: WATERFALL_HEIGHT };
  if (hasChart) drawWaterfall(panel.part(chart), review, hasLuck);
}
