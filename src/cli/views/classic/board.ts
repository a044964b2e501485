import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { colorsOf, type Code } from '../../../rules/code.ts';
import { countEmpty } from '../../../rules/entry.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, putCentered } from '../../terminal/shapes.ts';
import { FAINT, LIT, PLASTIC, STRONG, WHITE, WOOD, type Style } from '../../terminal/style.ts';
import { drawPeg } from './pegs.ts';
import * as classicMessages from '../../../text/messages/terminal-classic.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';

export const FELT: Style = { ink: WHITE, paper: 238 };
export const ENTRY_ROW: Style = { paper: 240 };
export const POINTER: Style = { ink: 221, bold: true };
export const SHIELD: Style = { ink: 223, paper: WOOD, bold: true, standsOut: true };
export const LABEL: Style = { ink: 250 };

const BLACK_KEY_X = 5;
const WHITE_KEY_X = 9;
const HOLES_X = 15;
export const HOLE_PITCH = 5;

/** Inside the rim: the secret, a gap, the keys; and under the rows, a gap and Guess. */
const LINES_ABOVE = 3;
const LINES_BELOW = 2;
const TRIM = LINES_ABOVE + LINES_BELOW + 2;

export function boardWidth({ board }: ClassicScreen): number {
  return HOLES_X + board.pegs * HOLE_PITCH + 2;
}

/** How many rows show in so many lines, and how far apart: every other line if all of them fit that way. */
export function fitRows(limit: number, lines: number): { count: number; pitch: number; height: number } {
  const pitch = 2 * limit - 1 + TRIM <= lines ? 2 : 1;
  const count = Math.min(limit, lines - TRIM);
  return { count, pitch, height: (count - 1) * pitch + 1 + TRIM };
}

/** How many rows lie below the window when it just holds the row in play. */
export function restingScroll({ rows, status }: ClassicScreen, count: number): number {
  return Math.max(0, rows.length + Number(status === 'playing') - count);
}

const holeX = (place: number): number => HOLES_X + (place - 1) * HOLE_PITCH;

export function drawCode(line: Canvas, code: Code, left = HOLES_X): void {
  colorsOf(code).forEach((color, index) => {
    const x = left + index * HOLE_PITCH;
    if (color) drawPeg(line, x, 0, color);
    else line.put(x + 1, 0, line.look.colors === 256 ? '●' : '·', { ink: 234 });
  });
}

function drawRow(line: Canvas, screen: ClassicScreen, row: number): void {
  const clue = screen.rows[row - 1];
  const isEntry = screen.status === 'playing' && row === screen.rows.length + 1;
  if (isEntry) fill(line, ENTRY_ROW);
  line.put(1, 0, String(row).padStart(2), isEntry ? STRONG : LABEL);
  drawCode(line, clue?.guess ?? (isEntry ? screen.entry : '_'.repeat(screen.board.pegs)));
  if (clue) {
    line.put(BLACK_KEY_X + 1, 0, String(clue.black), STRONG);
    line.put(WHITE_KEY_X + 1, 0, String(clue.white), STRONG);
  }
  if (!isEntry) return;
  line.put(0, 0, '▸', POINTER);
  if (screen.cursor) {
    line.put(holeX(screen.cursor) - 1, 0, '[', POINTER);
    line.put(holeX(screen.cursor) + 3, 0, ']', POINTER);
  }
  for (const place of screen.held) line.put(holeX(place) + 3, 0, '*', POINTER);
}

function drawTop(board: Canvas, { secret, board: { pegs } }: ClassicScreen): void {
  if (secret) drawCode(board, secret);
  else board.put(HOLES_X - 1, 0, '  ?  '.repeat(pegs), SHIELD);
  board.put(BLACK_KEY_X, 0, classicMessages.secretLabel(), LABEL);
  board.put(0, 1, '─'.repeat(board.width), { ink: 242 });
  board.put(1, 2, classicMessages.marksKeyLabel(), LABEL);
  drawPeg(board, BLACK_KEY_X, 2, 1, frameMessages.blackMarkLetter());
  drawPeg(board, WHITE_KEY_X, 2, 2, frameMessages.whiteMarkLetter());
}

function drawGuessButton(board: Canvas, { status, entry }: ClassicScreen): void {
  if (status !== 'playing') return;
  const isReady = countEmpty(entry) === 0;
  const idle = { ...PLASTIC, ...FAINT };
  putCentered(
    board,
    board.height - 1,
    isReady ? ` ${classicMessages.guessButtonReady()} ` : `    ${classicMessages.guessButton()}    `,
    isReady ? LIT : idle,
  );
}

/** `below` is the number of rows scrolled out under the window. */
export function drawBoard(canvas: Canvas, screen: ClassicScreen, below: number): void {
  const { count, pitch, height } = fitRows(screen.limit, canvas.height);
  const board = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height }, FELT, WOOD);
  drawTop(board, screen);
  for (let n = 0; n < count; n++) {
    const y = LINES_ABOVE + (count - 1 - n) * pitch;
    drawRow(board.part({ x: 0, y, width: board.width, height: 1 }), screen, below + n + 1);
  }
  const above = screen.limit - below - count;
  if (above > 0) board.put(HOLES_X - 1, 2, `▲ ${classicMessages.hiddenRows({ rows: above })}`, LABEL);
  if (below > 0) board.put(HOLES_X - 1, board.height - 2, `▼ ${classicMessages.hiddenRows({ rows: below })}`, LABEL);
  drawGuessButton(board, screen);
}
