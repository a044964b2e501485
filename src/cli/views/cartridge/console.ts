import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { Seat } from '../../../games/cartridge/types.ts';
import type { CartridgeView } from '../../../play/cartridge.ts';
import { drawNimSums } from './nim-sums.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, putCentered } from '../../terminal/shapes.ts';
import { AMBER, BLACK, FAINT, HEADING, LIT, PLASTIC, WOOD } from '../../terminal/style.ts';
import { drawTelevision } from './television.ts';
import * as cartridgeMessages from '../../../text/messages/terminal-cartridge.ts';
import * as frameMessages from '../../../text/messages/terminal-frame.ts';

const TELEVISION_WIDTH = 47;
const SWITCHES_HEIGHT = 8;
const PAD_ROWS = ['123', '456', '789', '*0#'];

type Positions = readonly (readonly [label: string, isOn: boolean])[];

function drawSwitches(canvas: Canvas, { tv, difficulty }: CartridgeScreen, isMasked: boolean): void {
  const panel = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height: SWITCHES_HEIGHT }, PLASTIC, WOOD);
  const twoWay = (first: string, second: string, isFirst: boolean): Positions => [
    [first, isFirst],
    [second, !isFirst],
  ];
  const switches: [key: string, name: string, positions: Positions][] = [
    ['G', cartridgeMessages.selectSwitch(), []],
    ['R', cartridgeMessages.resetSwitch(), []],
    [
      'V',
      cartridgeMessages.leftSwitch(),
      twoWay(cartridgeMessages.positionA(), cartridgeMessages.positionB(), difficulty.left === 'a'),
    ],
    [
      'B',
      cartridgeMessages.rightSwitch(),
      twoWay(cartridgeMessages.positionA(), cartridgeMessages.positionB(), difficulty.right === 'a'),
    ],
    [
      'T',
      cartridgeMessages.tvSwitch(),
      twoWay(cartridgeMessages.tvColor(), cartridgeMessages.tvBlackAndWhite(), tv === 'color'),
    ],
    ['M', cartridgeMessages.maskSwitch(), twoWay(frameMessages.switchedOn(), frameMessages.switchedOff(), isMasked)],
  ];
  switches.forEach(([key, name, positions], y) => {
    panel.put(1, y, key, HEADING);
    panel.put(3, y, name);
    let x = panel.width - positions.reduce((width, [label]) => width + label.length + 2, 0);
    for (const [label, isOn] of positions) x = panel.put(x, y, isOn ? `[${label}]` : ` ${label} `, isOn ? LIT : FAINT);
  });
}

function drawKeypad(canvas: Canvas, seat: Seat, { game, turn }: CartridgeScreen): void {
  const isInUse = seat === 'left' || variantOf(game).players === 2;
  const isAwaited = isInUse && turn === seat;
  const box = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  const pad = drawPanel(canvas, box, PLASTIC, isAwaited ? AMBER : PLASTIC.paper);
  const label = cartridgeMessages.keypadLabel({ seat });
  putCentered(pad, 0, isAwaited ? `▸ ${label} ◂` : label, isAwaited ? HEADING : FAINT);
  const face = isAwaited ? { ink: BLACK, paper: 253, bold: true, standsOut: true } : { ...FAINT, paper: 238 };
  PAD_ROWS.forEach((keys, row) => [...keys].forEach((key, n) => pad.put(1 + 4 * n, 2 + 2 * row, ` ${key} `, face)));
}

/** The television, with the switches and both keypads beside it, or in their place the Nim tutor's sums. */
export function drawConsole(
  canvas: Canvas,
  { screen, tutor, isComputerGentle }: CartridgeView,
  isMasked: boolean,
  isFlashOn: boolean,
): void {
  const { height } = canvas;
  drawTelevision(
    canvas.part({ x: 0, y: 0, width: TELEVISION_WIDTH, height }),
    screen,
    isFlashOn,
    isComputerGentle ? cartridgeMessages.gentleComputer() : '',
  );
  const side = canvas.part({ x: TELEVISION_WIDTH + 1, y: 0, width: canvas.width - TELEVISION_WIDTH - 1, height });
  if (tutor) return drawNimSums(side, tutor);
  drawSwitches(side, screen, isMasked);
  const pad = { y: SWITCHES_HEIGHT, width: Math.floor(side.width / 2), height: height - SWITCHES_HEIGHT };
  drawKeypad(side.part({ ...pad, x: 0 }), 'left', screen);
  drawKeypad(side.part({ ...pad, x: side.width - pad.width }), 'right', screen);
}
