import type { Canvas } from '../../terminal/canvas.ts';
import type { Style } from '../../terminal/style.ts';

const FONT = [
  '▄▄▄ ▄▄  ▄▄▄ ▄▄▄ ▄ ▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄',
  '█ █  █  ▄▄█  ▄█ █▄█ █▄▄ █▄▄   █ █▄█ █▄█',
  '█▄█ ▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█   █ █▄█ ▄▄█',
];
const PITCH = 4;

/** Any more would crowd the labels between the two corners. */
const MAX_BLOCK_DIGITS = 2;

function linesOf(canvas: Canvas, number: number): string[] {
  const digits = [...String(number)].map(Number);
  if (!canvas.look.isUnicode || digits.length > MAX_BLOCK_DIGITS) return ['', String(number)];
  return FONT.map((line) => digits.map((digit) => line.slice(digit * PITCH, digit * PITCH + 3)).join(' '));
}

/** A number three lines tall against one side of the canvas, with its label on the inner side. */
export function drawCorner(canvas: Canvas, side: 'left' | 'right', number: number, label: string, style: Style): void {
  const lines = linesOf(canvas, number);
  const width = lines[1]!.length;
  lines.forEach((line, y) => canvas.put(side === 'left' ? 0 : canvas.width - width, y, line, style));
  canvas.put(side === 'left' ? width + 1 : canvas.width - width - 1 - label.length, 1, label);
}
