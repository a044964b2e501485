import type { GradedGame } from '../../../play/statistics.ts';
import type { Statistics } from '../../../records/statistics.ts';
import { describeOutcome, listFigures } from '../../../text/statistics.ts';
import { formatDay } from '../../../text/terminal/statistics.ts';
import { formatNumber } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-statistics.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, windowAround } from '../../terminal/shapes.ts';
import { FAINT, HEADING, PLASTIC, SELECTED, STRONG } from '../../terminal/style.ts';
import { drawAccuracy, drawHistogram } from './charts.ts';

const FIGURES_HEIGHT = 4;
const CHARTS_WIDTH = 37;
const ACCURACY_HEIGHT = 4;

function drawFigures(canvas: Canvas, statistics: Statistics): void {
  const figures = listFigures(statistics);
  const spare = canvas.width - figures.reduce((width, [label]) => width + label.length, 0);
  let x = 1;
  for (const [label, value] of figures) {
    canvas.put(x, 1, value, STRONG);
    x = canvas.put(x, 0, label, HEADING) + Math.floor(spare / figures.length);
  }
}

/** `selected` counts back from the latest game. */
function drawPastGames(canvas: Canvas, { games }: Statistics, selected: number): void {
  const place = `${formatNumber(selected + 1)}/${formatNumber(games.length)}`;
  canvas.put(1, 0, messages.pastGamesHeading(), HEADING);
  canvas.put(canvas.width - place.length - 1, 0, place, FAINT);
  windowAround(selected, games.length, canvas.height - 1).forEach((index, n) => {
    const game = games.at(-1 - index)!;
    const line = canvas.part({ x: 0, y: n + 1, width: canvas.width, height: 1 });
    if (index === selected) fill(line, SELECTED);
    if (index === selected) line.put(0, 0, '▸', HEADING);
    // The notes after the outcome are said in full below, for the game that is selected.
    const outcome = describeOutcome(game, { isBrief: true });
    line.put(1, 0, `${formatDay(game)} ${outcome}${game.helped ? ' *' : ''}`);
  });
}

/** The figures of one kind of game, its charts, and its past games. */
export function drawSheet(
  canvas: Canvas,
  statistics: Statistics,
  grades: readonly GradedGame[],
  selected: number,
): void {
  const { width } = canvas;
  drawFigures(drawPanel(canvas, { x: 0, y: 0, width, height: FIGURES_HEIGHT }, PLASTIC), statistics);
  const lower = { y: FIGURES_HEIGHT, height: canvas.height - FIGURES_HEIGHT };
  const hasCharts = statistics.histogram.length > 0;
  const listX = hasCharts ? CHARTS_WIDTH + 1 : 0;
  drawPastGames(drawPanel(canvas, { ...lower, x: listX, width: width - listX }, PLASTIC), statistics, selected);
  if (!hasCharts) return;

  const charts = drawPanel(canvas, { ...lower, x: 0, width: CHARTS_WIDTH }, PLASTIC);
  const band = (y: number, height: number): Canvas => charts.part({ x: 1, y, width: charts.width - 2, height });
  drawHistogram(band(0, charts.height - ACCURACY_HEIGHT), statistics.histogram);
  if (grades.length > 0) drawAccuracy(band(charts.height - ACCURACY_HEIGHT, ACCURACY_HEIGHT), grades);
}
