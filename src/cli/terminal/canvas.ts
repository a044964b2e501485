import { cellsOf, isWide } from './cells.ts';
import { glyphFor, type Look } from './look.ts';
import { escapeFor, type Style } from './style.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A grid of cells, counted from 0 at the top left. What falls outside it is dropped. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  /** Returns the column after the text. Ink and paper that the style leaves out stay as they were. */
  put(x: number, y: number, text: string, style?: Style): number;
  /** Gives a line back its blanks and the terminal's own colors. */
  erase(y: number): void;
  /** A canvas that draws on a part of this one. */
  part(box: Box): Canvas;
}

interface Cell {
  readonly glyph: string;
  readonly style: Style;
}

type SetCell = (x: number, y: number, character: string, style: Style) => void;

function canvasOver(setCell: SetCell, width: number, height: number, look: Look): Canvas {
  const setInside: SetCell = (x, y, character, style) => {
    if (x >= 0 && x < width && y >= 0 && y < height) setCell(x, y, character, style);
  };
  return {
    width,
    height,
    look,
    put(x, y, text, style = {}) {
      for (const character of cellsOf(text)) setInside(x++, y, character, style);
      return x;
    },
    erase(y) {
      for (let x = 0; x < width; x++) setInside(x, y, ' ', { ink: undefined, paper: undefined });
    },
    part: (box) => canvasOver((x, y, ...cell) => setInside(box.x + x, box.y + y, ...cell), box.width, box.height, look),
  };
}

/** A wide character is left out if half of it was cut off or drawn over. */
function wholeGlyph(cells: readonly Cell[], x: number): string {
  const { glyph } = cells[x]!;
  const isHalf = glyph === '' ? !isWide(cells[x - 1]?.glyph ?? '') : isWide(glyph) && cells[x + 1]?.glyph !== '';
  return isHalf ? ' ' : glyph;
}

function encodeLine(cells: readonly Cell[], look: Look): string {
  const plain = escapeFor({}, look);
  let current = plain;
  let line = '';
  for (const [x, { style }] of cells.entries()) {
    const glyph = wholeGlyph(cells, x);
    const escape = escapeFor(style, look);
    line += escape === current ? glyph : escape + glyph;
    current = escape;
  }
  return current === plain ? line.trimEnd() : line + plain;
}

/** The lines that a drawing makes, with their color escapes. */
export function paint(width: number, height: number, look: Look, draw: (canvas: Canvas) => void): string[] {
  const rows = Array.from({ length: height }, () => Array<Cell>(width).fill({ glyph: ' ', style: {} }));
  const setCell: SetCell = (x, y, character, style) => {
    const { ink, paper } = rows[y]![x]!.style;
    rows[y]![x] = { glyph: glyphFor(character, look), style: { ink, paper, ...style } };
  };
  draw(canvasOver(setCell, width, height, look));
  return rows.map((cells) => encodeLine(cells, look));
}
