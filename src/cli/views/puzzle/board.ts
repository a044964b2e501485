import type { PuzzleScreen, PuzzleView } from '../../../play/puzzles/puzzle.ts';
import { paletteOf } from '../../../rules/code.ts';
import { inListOrder, type Notation } from '../../../rules/notation.ts';
import * as messages from '../../../text/messages/terminal-puzzles.ts';
import { describeNotes } from '../../../text/puzzles.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, putWrapped } from '../../terminal/shapes.ts';
import { HEADING, LIT, STRONG, WOOD } from '../../terminal/style.ts';
import { drawCode, FELT, HOLE_PITCH, LABEL, POINTER } from '../classic/board.ts';
import { drawMarkKeys, drawPeg, PEG_WIDTH } from '../classic/pegs.ts';

const PEGS_X = 12;
const MARKS_X = 3;
const PANEL_HEIGHT = 17;

function drawClues(felt: Canvas, { clues }: PuzzleScreen, lit: readonly number[], notation: Notation): void {
  felt.put(PEGS_X, 0, messages.cluesHeading(), HEADING);
  drawMarkKeys(felt, [5, 8], 0, notation);
  const pitch = 2 * clues.length < felt.height ? 2 : 1;
  clues.forEach(({ guess, black, white }, index) => {
    const line = felt.part({ x: 0, y: 2 + index * pitch, width: felt.width, height: 1 });
    const isLit = lit.includes(index + 1);
    line.put(0, 0, `${isLit ? '▸' : ' '}${String(index + 1).padStart(2)} `, isLit ? LIT : LABEL);
    line.put(6, 0, `${black}  ${white}`, STRONG);
    drawCode(line, guess, { left: PEGS_X, pitch: HOLE_PITCH }, notation);
  });
}

function drawMarks(felt: Canvas, { screen, hint }: PuzzleView, cursor: number | null, notation: Notation): void {
  const { board, entry, crossed, solution } = screen!;
  felt.put(MARKS_X, 0, messages.answerHeading(), HEADING);
  drawCode(
    felt.part({ x: 0, y: 2, width: felt.width, height: 1 }),
    entry,
    { left: MARKS_X, pitch: HOLE_PITCH },
    notation,
  );
  if (solution) return;
  crossed.forEach((out, place) => {
    const x = MARKS_X + place * HOLE_PITCH;
    felt.put(x, 1, ` ${place + 1} `, hint?.holes.includes(place + 1) ? LIT : LABEL);
    if (cursor === place + 1) {
      felt.put(x - 1, 2, '[', POINTER);
      felt.put(x + PEG_WIDTH, 2, ']', POINTER);
    }
    inListOrder(paletteOf(board), notation).forEach((color, n) => {
      if (out.includes(color)) felt.put(x + 1, 4 + n, '·', LABEL);
      else drawPeg(felt, x, 4 + n, color, notation);
    });
  });
}

/** The clues, and beside them the answer with the choices that each hole has left. */
export function drawPuzzle(canvas: Canvas, view: PuzzleView, cursor: number | null, notation: Notation): void {
  const { screen, litClues } = view;
  if (!screen) return;
  const pegsWidth = screen.board.pegs * HOLE_PITCH;
  const [left, right] = [PEGS_X + pegsWidth + 1, Math.max(MARKS_X + pegsWidth + 2, 19)];
  const x = Math.floor((canvas.width - left - right) / 2);
  drawClues(drawPanel(canvas, { x, y: 0, width: left, height: PANEL_HEIGHT }, FELT, WOOD), screen, litClues, notation);
  drawMarks(
    drawPanel(canvas, { x: x + left, y: 0, width: right, height: PANEL_HEIGHT }, FELT, WOOD),
    view,
    cursor,
    notation,
  );
  if (!screen.solution) putWrapped(canvas, PANEL_HEIGHT, describeNotes(screen, notation));
}
