import type { Mark } from '../../../rules/marks.ts';
import { nameMark } from '../../../text/format.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import type { Style } from '../../terminal/style.ts';

/** Signs beside the pegs, not blocks of color, which would be taken for more pegs. */
const SIGNS: Record<Mark, readonly [sign: string, style: Style]> = {
  B: ['✓', { ink: 120, bold: true }],
  W: ['↔', { ink: 221, bold: true }],
  '-': ['×', { ink: 249 }],
};

/** Returns the column after it. */
export function drawMark(canvas: Canvas, x: number, y: number, mark: Mark): number {
  return canvas.put(x, y, ...SIGNS[mark]);
}

export function drawMarksKey(canvas: Canvas, x: number, y: number, style: Style): void {
  for (const mark of ['B', 'W', '-'] as const) {
    x = canvas.put(drawMark(canvas, x, y, mark) + 1, y, nameMark(mark), style) + 2;
  }
}
