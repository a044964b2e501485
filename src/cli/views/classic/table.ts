import { DEFAULT_GUESSES } from '../../../games/classic/game.ts';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { countCodes } from '../../../rules/board.ts';
import type { Color } from '../../../rules/code.ts';
import { nameBoard, nameRules } from '../../../text/classic.ts';
import { nameExtraRules } from '../../../text/terminal/levels.ts';
import { colorTitle, formatDuration } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-classic.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, putCentered, wrap } from '../../terminal/shapes.ts';
import { FAINT, HEADING, PLASTIC, STRONG, type Style } from '../../terminal/style.ts';
import { boardWidth, drawBoard, fitRows, LABEL } from './board.ts';
import { drawPegList, pegStyle } from './pegs.ts';

const SIDE_WIDTH = 15;
const BRIEF_WIDTH = 17;
const BRIEF_HEIGHT = 4;

function drawFacts(canvas: Canvas, screen: ClassicScreen, elapsed: number): void {
  const facts = [
    [
      messages.levelHeading(),
      nameBoard(screen.board),
      messages.codeCount({ codes: countCodes(screen.board) }),
      ...nameExtraRules(screen),
    ],
    [messages.guessesLeftHeading(), String(screen.guessesLeft)],
    [messages.timeHeading(), formatDuration(elapsed)],
  ].map(([heading, ...values]) => ({
    heading: heading!,
    values: values.flatMap((text) => wrap(text, SIDE_WIDTH - 3)),
  }));

  const lines = facts.flatMap(({ heading, values }) => [
    { text: '', style: {} },
    { text: heading, style: HEADING },
    ...values.map((text) => ({ text, style: {} })),
  ]);
  const panel = drawPanel(canvas, { x: 0, y: 0, width: SIDE_WIDTH, height: lines.length + 1 }, PLASTIC);
  lines.slice(1).forEach(({ text, style }, y) => panel.put(1, y, text, style));
}

/** All that fits above ten colors. */
function drawBriefFacts(canvas: Canvas, { guessesLeft }: ClassicScreen, elapsed: number): void {
  const panel = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height: BRIEF_HEIGHT }, PLASTIC);
  const facts = [
    [messages.guessesLeftHeading(), String(guessesLeft)],
    [messages.timeHeading(), formatDuration(elapsed)],
  ] as const;
  facts.forEach(([heading, value], y) => {
    panel.put(0, y, heading, HEADING);
    panel.put(panel.width - value.length, y, value);
  });
}

/** Its foot is level with the board's, as far as the board is tall enough. */
function drawColors(canvas: Canvas, screen: ClassicScreen, boardHeight: number): void {
  const { board, selected, crossed, notation } = screen;
  const height = board.colors + 5;
  const box = { x: 0, y: Math.max(0, boardHeight - height), width: canvas.width, height };
  const panel = drawPanel(canvas, box, { ...PLASTIC, paper: 237 });
  const styleOf = (color: Color): Style => (crossed.includes(color) ? FAINT : color === selected ? STRONG : {});
  drawPegList(panel, screen, styleOf).forEach((color, index) => {
    if (color === selected) panel.put(0, index + 1, '▸', HEADING);
    if (crossed.includes(color)) panel.put(panel.width - 1, index + 1, '×', HEADING);
  });
  const window = panel.part({ x: 1, y: panel.height - 1, width: panel.width - 2, height: 1 });
  const style = { ...pegStyle(selected, notation), standsOut: true };
  fill(window, style);
  putCentered(window, 0, colorTitle(selected, notation), style);
}

/** A wide board leaves room for one column beside it, so its rules are written on the line under the secret. */
function drawWideTable(canvas: Canvas, screen: ClassicScreen, elapsed: number, scroll: number): void {
  const width = boardWidth(screen);
  const height = Math.max(fitRows(screen.limit, canvas.height).height, BRIEF_HEIGHT + screen.board.colors + 5);
  const gap = Math.min(2, canvas.width - width - BRIEF_WIDTH);
  const x = Math.floor((canvas.width - width - gap - BRIEF_WIDTH) / 2);
  const y = Math.floor((canvas.height - height) / 2);
  drawBoard(canvas.part({ x, y, width, height: canvas.height }), screen, scroll);
  const rules = ` ${nameRules({ ...screen, limit: DEFAULT_GUESSES, easy: false })} `;
  canvas.put(x + width - rules.length - 2, y + 2, rules, LABEL);
  const side = canvas.part({ x: x + width + gap, y, width: BRIEF_WIDTH, height });
  drawBriefFacts(side, screen, elapsed);
  drawColors(side, screen, height);
}

/** The board, between the facts of the game and the Colors panel. */
export function drawTable(canvas: Canvas, screen: ClassicScreen, elapsed: number, scroll: number): void {
  const width = boardWidth(screen);
  if (width + 2 * SIDE_WIDTH > canvas.width) return drawWideTable(canvas, screen, elapsed, scroll);
  const { height } = fitRows(screen.limit, canvas.height);
  const x = Math.floor((canvas.width - width) / 2);
  const gap = Math.min(2, x - SIDE_WIDTH);
  const y = Math.floor((canvas.height - Math.max(height, screen.board.colors + 5)) / 2);
  const column = (left: number, wide: number): Canvas =>
    canvas.part({ x: left, y, width: wide, height: canvas.height });
  drawFacts(column(x - gap - SIDE_WIDTH, SIDE_WIDTH), screen, elapsed);
  drawBoard(column(x, width), screen, scroll);
  drawColors(column(x + width + gap, SIDE_WIDTH), screen, height);
}
