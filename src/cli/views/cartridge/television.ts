import { MAX_STACK, variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen, CodeScreen, NimScreen } from '../../../games/cartridge/screen.ts';
import type { Clue } from '../../../rules/clue.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { nameCorners } from '../../../text/cartridge.ts';
import { describeNimGoal } from '../../../text/terminal/cartridge.ts';
import { describeAnswer } from '../../../text/format.ts';
import * as cartridgeMessages from '../../../text/messages/terminal-cartridge.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { isRich } from '../../terminal/look.ts';
import { drawPanel, putCentered } from '../../terminal/shapes.ts';
import { BLACK, STRONG, WHITE, WOOD, type Style } from '../../terminal/style.ts';
import { drawCorner } from './block-digits.ts';

/** Each field is dark enough for white text, and light enough for a black line. */
const PALETTES = {
  select: { field: 96, accent: 229 },
  codebreaker: { field: 62, accent: 228 },
  nim: { field: 29, accent: 228 },
  bw: { field: 243, accent: WHITE },
};

const BLACK_LINE: Style = { ink: BLACK, bold: true };
const WHITE_LINE: Style = { ink: WHITE, bold: true };
const CURSOR: Style = { ink: BLACK, paper: WHITE, bold: true, standsOut: true };

const NOTE_Y = 3;
const CODE_X = 4;
const MARKS_X = 13;
const COUNTS_X = 22;
const STACK_PITCH = 9;

interface Picture {
  /** The screen below the corner numbers. */
  readonly field: Canvas;
  readonly accent: Style;
  readonly isFlashOn: boolean;
}

const spaced = (code: string): string => [...code].join(' ');

function drawClue(field: Canvas, y: number, clue: Clue): void {
  field.put(CODE_X, y, spaced(clue.guess), STRONG);
  // Unpainted, a solid line would be white on a dark terminal, so letters stand in.
  const [black, white] = isRich(field.look)
    ? ['▬ ', '▬ ']
    : [`${frameMessages.blackMarkLetter()} `, `${frameMessages.whiteMarkLetter()} `];
  field.put(field.put(MARKS_X, y, black.repeat(clue.black), BLACK_LINE), y, white.repeat(clue.white), WHITE_LINE);
  field.put(COUNTS_X, y, describeAnswer(clue));
}

function drawCodebreaker({ field, accent, isFlashOn }: Picture, screen: CodeScreen): void {
  const { rows, entry, cursor, secret, phase } = screen;
  for (let row = 1; row <= screen.limit; row++) field.put(0, row + 1, String(row).padStart(2));
  rows.forEach((clue, index) => drawClue(field, index + 2, clue));
  if (secret) field.put(CODE_X, 0, spaced(secret), accent);
  if (secret || phase === 'setup') field.put(MARKS_X, 0, `◂ ${cartridgeMessages.secretLabel()}`, accent);
  if (entry === null) return;
  const y = phase === 'setup' ? 0 : rows.length + 2;
  field.put(CODE_X, y, spaced(entry), accent);
  if (cursor && isFlashOn) field.put(CODE_X + 2 * (cursor - 1), y, entry.charAt(cursor - 1), CURSOR);
}

function drawNim({ field, accent, isFlashOn }: Picture, screen: NimScreen): void {
  const { stacks, chosen, cursor, lastMove } = screen;
  const floor = MAX_STACK + 1;
  stacks.forEach((size, index) => {
    const stack = field.part({ x: index * STACK_PITCH, y: 0, width: 7, height: field.height });
    const taking = chosen?.stack === index + 1 ? chosen.take : 0;
    const taken = !chosen && lastMove?.stack === index + 1 ? lastMove.take : 0;
    for (let n = 1; n <= size + taking + taken; n++) {
      if (n <= size) stack.put(0, floor - n, '▄▄▄▄▄▄▄', accent);
      else stack.put(0, floor - n, taking && isFlashOn ? '░░░░░░░' : ' ····· ');
    }
    if (cursor === index + 1) stack.put(2, floor - size - taking - 1, ' ▼ ', isFlashOn ? CURSOR : STRONG);
    stack.put(0, floor, '───────');
    putCentered(stack, floor + 1, String(size), STRONG);
  });
  const variant = variantOf(screen.game);
  if (variant.kind === 'nim') field.put(0, floor + 3, describeNimGoal(variant));
}

function drawTurnLine(field: Canvas, { game, turn }: CartridgeScreen): void {
  if (variantOf(game).players === 1 || turn === null) return;
  const x = field.width - (turn === 'right' ? 1 : 3);
  const style = turn === 'right' ? WHITE_LINE : BLACK_LINE;
  for (let y = 2; y < field.height - 1; y++) field.put(x, y, '┃', style);
  field.put(x, 1, cartridgeMessages.seatLetter({ seat: turn }), style);
}

function drawSelection({ field, accent }: Picture, game: number): void {
  const { name, family, players, how } = describeGame(game);
  putCentered(field, 2, spaced(name.toUpperCase()), accent);
  putCentered(field, 4, family, STRONG);
  putCentered(field, 5, players);
  putCentered(field, 7, how);
  putCentered(field, 11, cartridgeMessages.pressReset(), accent);
}

/** `note` stands under the upper right corner. */
export function drawTelevision(canvas: Canvas, screen: CartridgeScreen, isFlashOn: boolean, note: string): void {
  const palette = PALETTES[screen.tv === 'bw' ? 'bw' : screen.kind];
  const box = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  const glass = drawPanel(canvas, box, { ink: WHITE, paper: palette.field }, WOOD);
  const inside = glass.part({ x: 2, y: 0, width: glass.width - 3, height: glass.height });
  const accent = { ink: palette.accent, bold: true };

  const labels = nameCorners(screen);
  drawCorner(inside, 'left', screen.left, labels.left, accent);
  if (screen.right !== null) drawCorner(inside, 'right', screen.right, labels.right, accent);

  const field = inside.part({ x: 0, y: 3, width: inside.width, height: inside.height - 3 });
  const picture = { field, accent, isFlashOn };
  if (screen.kind === 'select') drawSelection(picture, screen.game);
  else if (screen.kind === 'nim') drawNim(picture, screen);
  else drawCodebreaker(picture, screen);
  drawTurnLine(field, screen);
  inside.put(inside.width - note.length, NOTE_Y, note, accent);
}
