import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { colorsOf, type Code } from '../../../rules/code.ts';
import { countEmpty } from '../../../rules/entry.ts';
import { listMarks } from '../../../rules/marks.ts';
import type { Notation } from '../../../rules/notation.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, putCentered } from '../../terminal/shapes.ts';
import { FAINT, LIT, PLASTIC, STRONG, WHITE, WOOD, type Style } from '../../terminal/style.ts';
import { drawMark, drawMarksKey } from './easy-marks.ts';
import { drawMarkKeys, drawPeg, PEG_WIDTH } from './pegs.ts';
import * as classicMessages from '../../../text/messages/terminal-classic.ts';

export const FELT: Style = { ink: WHITE, paper: 238 };
export const ENTRY_ROW: Style = { paper: 240 };
export const POINTER: Style = { ink: 221, bold: true };
export const SHIELD: Style = { ink: 223, paper: WOOD, bold: true, standsOut: true };
export const LABEL: Style = { ink: 250 };

const BLACK_KEY_X = 5;
const WHITE_KEY_X = 9;
export const HOLE_PITCH = 5;
/** Room for the key to the easy marks. */
const MIN_EASY_WIDTH = 37;

/** Where a row's holes are: the first one's column, and the columns from one to the next. */
export interface Holes {
  readonly left: number;
  readonly pitch: number;
}

/** Easy marks stand beside the pegs, and take the room of the two counts. Many pegs stand closer together. */
function holesOf({ board: { pegs }, easy }: ClassicScreen): Holes {
  if (easy) return { left: 9, pitch: pegs > 6 ? HOLE_PITCH : HOLE_PITCH + 1 };
  return { left: 15, pitch: pegs > 8 ? HOLE_PITCH - 1 : HOLE_PITCH };
}

/** Inside the rim: the secret, a gap, the keys; and under the rows, a gap and Guess. */
const LINES_ABOVE = 3;
const LINES_BELOW = 2;
const TRIM = LINES_ABOVE + LINES_BELOW + 2;

export function boardWidth(screen: ClassicScreen): number {
  const { left, pitch } = holesOf(screen);
  return Math.max(left + screen.board.pegs * pitch + 2, screen.easy ? MIN_EASY_WIDTH : 0);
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

export function drawCode(line: Canvas, code: Code, { left, pitch }: Holes, notation: Notation): void {
  colorsOf(code).forEach((color, index) => {
    const x = left + index * pitch;
    if (color) drawPeg(line, x, 0, color, notation);
    else line.put(x + 1, 0, line.look.colors === 256 ? '●' : '·', { ink: 234 });
  });
}

/** A question mark over each hole. */
export function drawShield(line: Canvas, pegs: number, { left, pitch }: Holes): void {
  line.put(left - 1, 0, `  ${'?'.padEnd(pitch).repeat(pegs - 1)}?  `, SHIELD);
}

function drawRow(line: Canvas, screen: ClassicScreen, row: number): void {
  const holes = holesOf(screen);
  const holeX = (place: number): number => holes.left + (place - 1) * holes.pitch;
  const clue = screen.rows[row - 1];
  const isEntry = screen.status === 'playing' && row === screen.rows.length + 1;
  if (isEntry) fill(line, ENTRY_ROW);
  line.put(1, 0, String(row).padStart(2), isEntry ? STRONG : LABEL);
  drawCode(line, clue?.guess ?? (isEntry ? screen.entry : '_'.repeat(screen.board.pegs)), holes, screen.notation);
  listMarks(clue?.marks).forEach((mark, index) => drawMark(line, holeX(index + 1) + PEG_WIDTH, 0, mark));
  if (clue && !screen.easy) {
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

function drawTop(board: Canvas, screen: ClassicScreen): void {
  if (screen.secret) drawCode(board, screen.secret, holesOf(screen), screen.notation);
  else drawShield(board, screen.board.pegs, holesOf(screen));
  board.put(screen.easy ? 1 : BLACK_KEY_X, 0, classicMessages.secretLabel(), LABEL);
  board.put(0, 1, '─'.repeat(board.width), { ink: 242 });
  if (screen.easy) return drawMarksKey(board, 1, 2, LABEL);
  board.put(1, 2, classicMessages.marksKeyLabel(), LABEL);
  drawMarkKeys(board, [BLACK_KEY_X, WHITE_KEY_X], 2, screen.notation);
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
  const x = holesOf(screen).left - 1;
  // The key to the easy marks fills its line.
  if (above > 0) board.put(x, screen.easy ? 1 : 2, `▲ ${classicMessages.hiddenRows({ rows: above })} `, LABEL);
  if (below > 0) board.put(x, board.height - 2, `▼ ${classicMessages.hiddenRows({ rows: below })}`, LABEL);
  drawGuessButton(board, screen);
}
