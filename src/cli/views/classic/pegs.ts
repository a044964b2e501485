import type { Board } from '../../../rules/board.ts';
import { paletteOf, symbolOf, type Color } from '../../../rules/code.ts';
import { colorIdsOf, inListOrder, type ColorId, type Notation } from '../../../rules/notation.ts';
import { colorName, markLetters, pegStyleOf } from '../../../text/format.ts';
import { colorsHeading } from '../../../text/messages/terminal-classic.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { isRich } from '../../terminal/look.ts';
import { BLACK, HEADING, WHITE, type Style } from '../../terminal/style.ts';

/** Sixteen-color terminals have no brown and no navy, so those two are told by their ink. */
const PEG_STYLES: Readonly<Record<ColorId, Style>> = {
  black: { ink: WHITE, paper: BLACK, basic: [97, 40] },
  white: { ink: BLACK, paper: WHITE, basic: [30, 107] },
  red: { ink: WHITE, paper: 160, basic: [97, 41] },
  blue: { ink: WHITE, paper: 26, basic: [97, 44] },
  yellow: { ink: BLACK, paper: 220, basic: [30, 103] },
  green: { ink: BLACK, paper: 35, basic: [30, 42] },
  cyan: { ink: BLACK, paper: 45, basic: [30, 106] },
  gray: { ink: BLACK, paper: 247, basic: [30, 47] },
  orange: { ink: BLACK, paper: 208, basic: [30, 43] },
  purple: { ink: WHITE, paper: 92, basic: [97, 45] },
  pink: { ink: BLACK, paper: 218, basic: [30, 105] },
  brown: { ink: WHITE, paper: 94, basic: [93, 100] },
  blank: { ink: 253, paper: 236 },
  lime: { ink: BLACK, paper: 154, basic: [30, 102] },
  teal: { ink: WHITE, paper: 30, basic: [30, 46] },
  navy: { ink: WHITE, paper: 18, basic: [96, 44] },
};

const DIGIT_STYLE: Style = { ink: BLACK, paper: 230 };

export const PEG_WIDTH = 3;

export function pegStyle(color: Color, notation: Notation): Style {
  return { ...(notation.pegs === 'digits' ? DIGIT_STYLE : PEG_STYLES[colorIdsOf(notation)[color - 1]!]), bold: true };
}

/** A peg carries its digit. Where the board is not painted it has an outline too, as the blank hole always has. */
export function drawPeg(canvas: Canvas, x: number, y: number, color: Color, notation: Notation): void {
  const style = pegStyle(color, notation);
  const isPainted = isRich(canvas.look) && style.paper !== PEG_STYLES.blank.paper;
  canvas.put(x, y, isPainted ? ` ${symbolOf(color)} ` : `(${symbolOf(color)})`, style);
}

/** The two keys that stand over the counts, at these columns. */
export function drawMarkKeys(canvas: Canvas, columns: readonly [number, number], y: number, notation: Notation): void {
  markLetters(notation).forEach((letter, index) => {
    const style = { ...(index === 0 ? PEG_STYLES.black : PEG_STYLES.white), bold: true };
    canvas.put(columns[index]!, y, isRich(canvas.look) ? ` ${letter} ` : `(${letter})`, style);
  });
}

/** The pegs of a board, one to a line from line 1, each with its name unless it is a digit. Returns their order. */
export function drawPegList(
  panel: Canvas,
  { board, notation }: { readonly board: Board; readonly notation: Notation },
  styleOf: (color: Color) => Style = () => ({}),
): Color[] {
  panel.put(1, 0, colorsHeading({ style: pegStyleOf(notation) }), HEADING);
  const colors = inListOrder(paletteOf(board), notation);
  colors.forEach((color, index) => {
    drawPeg(panel, 1, index + 1, color, notation);
    if (notation.pegs !== 'digits') panel.put(PEG_WIDTH + 2, index + 1, colorName(color, notation), styleOf(color));
  });
  return colors;
}
