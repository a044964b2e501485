import type { Box, Canvas } from './canvas.ts';
import { cellsOf } from './cells.ts';
import { isRich } from './look.ts';
import type { Style } from './style.ts';

export function fill(canvas: Canvas, style: Style): void {
  for (let y = 0; y < canvas.height; y++) canvas.put(0, y, ' '.repeat(canvas.width), style);
}

export function putCentered(canvas: Canvas, y: number, text: string, style?: Style): void {
  canvas.put(Math.floor((canvas.width - text.length) / 2), y, text, style);
}

/** Draws a slab with a rim of one color, or an outline where that cannot be painted. Returns its inside. */
export function drawPanel(canvas: Canvas, box: Box, surface: Style, rim = surface.paper): Canvas {
  const panel = canvas.part(box);
  const { width, height } = box;
  const [top, side, bottom] = isRich(canvas.look) ? ['▄▄▄', '█ █', '▀▀▀'] : ['╭─╮', '│ │', '╰─╯'];
  for (let y = 0; y < height; y++) {
    const [left, middle, right] = y === 0 ? top : y === height - 1 ? bottom : side;
    const isSolid = isRich(canvas.look) && middle === ' ';
    // Paper fills a cell to its edges, where a font's full block may leave seams.
    if (isSolid) panel.put(0, y, ' '.repeat(width), { paper: rim });
    else panel.put(0, y, left! + middle!.repeat(width - 2) + right!, isRich(canvas.look) ? { ink: rim } : {});
  }
  const inside = panel.part({ x: 1, y: 1, width: width - 2, height: height - 2 });
  fill(inside, surface);
  return inside;
}

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const cells = cellsOf(text);
  // One character stands for each cell, so that a pattern can count them.
  const outline = cells.map((cell) => (/^\s$/.test(cell) ? cell : cell === '' ? '-' : 'x')).join('');
  const lines = outline.matchAll(new RegExp(`x.{0,${width - 1}}(?=\\s|$)|x\\S{0,${width - 1}}(?!-)`, 'g'));
  return Array.from(lines, ({ index, 0: line }) => cells.slice(index, index + line.length).join(''));
}

/** Writes a paragraph with a margin of one column at each side. Returns the line below it. */
export function putWrapped(canvas: Canvas, y: number, text: string, style?: Style): number {
  for (const line of wrap(text, canvas.width - 2)) canvas.put(1, y++, line, style);
  return y;
}

/** The indices that show in a window of so many lines, with the selected one as near its middle as can be. */
export function windowAround(selected: number, length: number, lines: number): number[] {
  const first = Math.max(0, Math.min(selected - Math.floor(lines / 2), length - lines));
  return Array.from({ length: Math.min(lines, length) }, (_, n) => first + n);
}
