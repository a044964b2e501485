import type { Position } from '../../../coach/types.ts';
import { emptyEntry } from '../../../rules/entry.ts';
import type { Notation } from '../../../rules/notation.ts';
import * as classicMessages from '../../../text/messages/terminal-classic.ts';
import { drawCode, drawShield, ENTRY_ROW, FELT, HOLE_PITCH, LABEL, POINTER, type Holes } from '../classic/board.ts';
import { drawMarkKeys, drawPegList, PEG_WIDTH } from '../classic/pegs.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, fill, windowAround } from '../../terminal/shapes.ts';
import { BAD, PLASTIC, STRONG, WOOD } from '../../terminal/style.ts';
import { countCells, countIn, type TypedRow } from './typed-row.ts';

export interface CrackPicture extends Position {
  readonly notation: Notation;
  readonly draft: TypedRow | null;
  readonly conflict: readonly number[];
}

const CELLS_X = 9;
const SIDE_WIDTH = 15;
const LINES_ABOVE = 3;
const MIN_ROWS = 7;

const holesOf = (pegs: number): Holes => ({ left: CELLS_X, pitch: pegs > 7 ? HOLE_PITCH - 1 : HOLE_PITCH });

/** The marks follow the pegs, in the order in which they are typed. */
const cellX = (cell: number, pegs: number): number =>
  CELLS_X + (cell - 1) * holesOf(pegs).pitch + (cell > pegs ? 1 : 0);

function drawCells(line: Canvas, cells: string, { board: { pegs }, notation }: CrackPicture, cursor?: number): void {
  drawCode(line, cells.slice(0, pegs), holesOf(pegs), notation);
  [...cells.slice(pegs)].forEach((mark, n) => line.put(cellX(pegs + n + 1, pegs) + 1, 0, countIn(mark), STRONG));
  if (!cursor) return;
  line.put(cellX(cursor, pegs) - 1, 0, '[', POINTER);
  line.put(cellX(cursor, pegs) + PEG_WIDTH, 0, ']', POINTER);
}

function drawRow(line: Canvas, picture: CrackPicture, row: number): void {
  const { board, clues, draft, conflict } = picture;
  const clue = clues[row - 1];
  const isDraft = draft?.row === row;
  if (isDraft) fill(line, ENTRY_ROW);
  if (isDraft) line.put(0, 0, '▸', POINTER);
  line.put(1, 0, String(row).padStart(2), isDraft ? STRONG : LABEL);
  if (conflict.includes(row)) line.put(4, 0, ' ! ', BAD);
  if (isDraft) drawCells(line, draft.cells, picture, draft.cursor);
  else drawCells(line, clue ? clue.guess + countCells(clue) : emptyEntry(board.pegs), picture);
}

function drawBoard(canvas: Canvas, picture: CrackPicture): void {
  const { board, clues, draft } = picture;
  const { pegs } = board;
  const felt = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height }, FELT, WOOD);
  felt.put(1, 0, classicMessages.secretLabel(), LABEL);
  if (draft?.row === 'secret') drawCells(felt, draft.cells, picture, draft.cursor);
  else drawShield(felt, pegs, holesOf(pegs));
  felt.put(0, 1, '─'.repeat(felt.width), { ink: 242 });
  drawMarkKeys(felt, [cellX(pegs + 1, pegs), cellX(pegs + 2, pegs)], 2, picture.notation);

  const count = Math.max(MIN_ROWS, clues.length + 1);
  const lines = felt.height - LINES_ABOVE - 1;
  const pitch = 2 * count - 1 <= lines ? 2 : 1;
  const focus = typeof draft?.row === 'number' ? draft.row : (picture.conflict[0] ?? clues.length);
  const shown = windowAround(focus - 1, pitch === 1 ? Math.max(count, lines) : count, lines);
  shown.forEach((index, n) => {
    const line = felt.part({ x: 0, y: felt.height - 2 - n * pitch, width: felt.width, height: 1 });
    drawRow(line, picture, index + 1);
  });
  const [below, above] = [shown[0]!, count - 1 - shown.at(-1)!];
  if (above > 0) felt.put(CELLS_X, 2, `▲ ${classicMessages.hiddenRows({ rows: above })}`, LABEL);
  if (below > 0) felt.put(CELLS_X, felt.height - 1, `▼ ${classicMessages.hiddenRows({ rows: below })}`, LABEL);
}

/** The board, with the colors and their digits beside it. */
export function drawCrack(canvas: Canvas, picture: CrackPicture): void {
  const { board } = picture;
  const width = cellX(board.pegs + 2, board.pegs) + PEG_WIDTH + 4;
  const x = Math.floor((canvas.width - width - SIDE_WIDTH - 2) / 2);
  drawBoard(canvas.part({ x, y: 0, width, height: canvas.height }), picture);
  const height = board.colors + 3;
  const box = { x: x + width + 2, y: canvas.height - height, width: SIDE_WIDTH, height };
  const panel = drawPanel(canvas, box, { ...PLASTIC, paper: 237 });
  drawPegList(panel, picture);
}
