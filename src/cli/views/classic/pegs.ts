import { symbolOf, type Color } from '../../../rules/code.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { isRich } from '../../terminal/look.ts';
import { BLACK, WHITE, type Style } from '../../terminal/style.ts';

/** In the order of the color names. */
const PEG_STYLES: readonly Style[] = [
  { ink: WHITE, paper: BLACK, basic: [97, 40] },
  { ink: BLACK, paper: WHITE, basic: [30, 107] },
  { ink: WHITE, paper: 160, basic: [97, 41] },
  { ink: WHITE, paper: 26, basic: [97, 44] },
  { ink: BLACK, paper: 220, basic: [30, 103] },
  { ink: BLACK, paper: 35, basic: [30, 42] },
  { ink: BLACK, paper: 45, basic: [30, 46] },
  { ink: BLACK, paper: 247, basic: [30, 47] },
  { ink: BLACK, paper: 208, basic: [30, 43] },
  { ink: WHITE, paper: 92, basic: [97, 45] },
];

export const PEG_WIDTH = 3;

export function pegStyle(color: Color): Style {
  return { ...PEG_STYLES[color - 1], bold: true };
}

/** A peg carries its digit, and where the board is not painted, an outline too. */
export function drawPeg(canvas: Canvas, x: number, y: number, color: Color, label = symbolOf(color)): void {
  canvas.put(x, y, isRich(canvas.look) ? ` ${label} ` : `(${label})`, pegStyle(color));
}
