import type { ReviewRow } from '../../../coach/types.ts';
import type { ReviewView } from '../../../play/review.ts';
import { countCodes } from '../../../rules/board.ts';
import { colorsOf } from '../../../rules/code.ts';
import { headReview } from '../../../text/terminal/review.ts';
import { formatNumber, formatSigned } from '../../../text/format.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import * as reviewMessages from '../../../text/messages/terminal-review.ts';
import { drawPeg, PEG_WIDTH } from '../classic/pegs.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, putWrapped, windowAround } from '../../terminal/shapes.ts';
import { BAD, BAR, FAINT, HEADING, PLASTIC, SELECTED, STRONG } from '../../terminal/style.ts';
import { drawWaterfall, WATERFALL_HEIGHT } from './waterfall.ts';

type Column = readonly [heading: string, width: number, cell: (index: number) => string];

const GUESS_X = 4;
const formatCount = (count: number | undefined): string => (count === undefined ? '' : formatNumber(count));

function columnsOf({ game, clues, counts, review, hasLuck }: ReviewView): Column[] {
  const countWidth = Math.max(formatCount(countCodes(game.board)).length, reviewMessages.beforeColumn().length) + 1;
  const graded = (heading: string, cell: (row: ReviewRow) => string): Column[] =>
    review ? [[heading, 7, (index) => cell(review.rows[index]!)]] : [];
  const figure = (text: string, { exact }: ReviewRow): string => (exact ? '' : '~') + text;
  return [
    [frameMessages.blackMarkLetter(), 2, (index) => String(clues[index]!.black)],
    [frameMessages.whiteMarkLetter(), 2, (index) => String(clues[index]!.white)],
    [reviewMessages.beforeColumn(), countWidth, (index) => formatCount(counts?.[index])],
    [reviewMessages.afterColumn(), countWidth, (index) => formatCount(counts?.[index + 1])],
    ...graded(reviewMessages.bestColumn(), ({ best, guess }) => (best === guess ? reviewMessages.bestIsYours() : best)),
    ...graded(reviewMessages.lossColumn(), (row) => figure(formatSigned(row.loss, { plus: '' }), row)),
    ...(hasLuck ? graded(reviewMessages.luckColumn(), (row) => figure(formatSigned(row.luck), row)) : []),
  ];
}

function drawRows(canvas: Canvas, findings: ReviewView, selected: number): void {
  const { board, guesses, digits } = findings.game;
  const columns = columnsOf(findings);
  const columnsX = GUESS_X + board.pegs * PEG_WIDTH + 1;
  const barX = columnsX + columns.reduce((sum, [, width]) => sum + width, 0) + 2;
  const barWidth = canvas.width - barX - 1;
  canvas.put(GUESS_X + 1, 0, reviewMessages.guessColumn(), HEADING);
  canvas.put(columnsX, 0, columns.map(([heading, width]) => heading.padStart(width)).join(''), HEADING);
  if (barWidth >= reviewMessages.codesLeftColumn().length)
    canvas.put(barX, 0, reviewMessages.codesLeftColumn(), HEADING);

  const shown = windowAround(selected, guesses.length, canvas.height - 1);
  const pitch = 2 * guesses.length <= canvas.height ? 2 : 1;
  for (const [n, index] of shown.entries()) {
    const line = canvas.part({ x: 0, y: n * pitch + 1, width: canvas.width, height: 1 });
    if (index === selected) fill(line, SELECTED);
    const hasMore = n === 0 ? index > 0 : n === shown.length - 1 && index < guesses.length - 1;
    line.put(0, 0, index === selected ? '▸' : !hasMore ? ' ' : n === 0 ? '▲' : '▼', HEADING);
    line.put(1, 0, String(index + 1).padStart(2));
    if (digits) line.put(GUESS_X + 1, 0, [...guesses[index]!].join(' '), STRONG);
    else colorsOf(guesses[index]!).forEach((color, place) => drawPeg(line, GUESS_X + place * PEG_WIDTH, 0, color));
    line.put(columnsX, 0, columns.map(([, width, cell]) => cell(index).padStart(width)).join(''));
    const left = findings.counts?.[index + 1];
    // By the logarithm, since a guess divides the codes.
    const length = left ? Math.ceil((barWidth * Math.log(left)) / Math.log(countCodes(board))) : 0;
    line.put(barX, 0, '▬'.repeat(Math.min(barWidth, length)) || (left ? '·' : ''), length ? BAR : FAINT);
  }
}

export function drawReview(canvas: Canvas, findings: ReviewView, selected: number): void {
  const { game, review, hasLuck, failure } = findings;
  const isGraded = !game.race;
  const panel = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height }, PLASTIC);
  const top = Math.max(2, putWrapped(panel, 0, headReview(findings), failure ? BAD : STRONG));
  const room = panel.height - top - (isGraded ? WATERFALL_HEIGHT + 1 : 0);
  const rows = game.guesses.length;
  // A blank line under the sentence gives way to blank lines between the rows.
  const gap = Number(room > rows + 1 && room !== 2 * rows);
  drawRows(panel.part({ x: 0, y: top + gap, width: panel.width, height: room - gap }), findings, selected);
  const chart = { x: 1, y: panel.height - WATERFALL_HEIGHT, width: panel.width - 2, height: WATERFALL_HEIGHT };
  if (review) drawWaterfall(panel.part(chart), review, hasLuck);
}
