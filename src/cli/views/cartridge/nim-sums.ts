import type { NimAdvice } from '../../../coach/types.ts';
import { describeNimAdvice } from '../../../text/coach-nim.ts';
import { groups } from '../../../text/messages/nim.ts';
import * as messages from '../../../text/messages/terminal-coach.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { drawPanel, putWrapped } from '../../terminal/shapes.ts';
import { COACH, FAINT, HEADING, LIT, PLASTIC, STRONG } from '../../terminal/style.ts';

const BITS_X = 15;
const BIT_PITCH = 3;

/** The stacks in binary, their sum with its odd columns lit, and the first of the tutor's reasons. */
export function drawNimSums(canvas: Canvas, advice: NimAdvice): void {
  const { stacks, columns, bits, sumBits } = advice;
  const panel = drawPanel(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height }, PLASTIC, COACH.paper);
  const xOf = (column: number): number => BITS_X + column * BIT_PITCH;
  panel.put(1, 0, messages.binaryHeading(), HEADING);
  columns.forEach((worth, column) => panel.put(xOf(column) + 1, 0, groups({ size: worth }), HEADING));
  stacks.forEach((size, index) => {
    panel.put(1, index + 1, messages.stackRow({ stack: index + 1, size }));
    bits[index]!.forEach((bit, column) => panel.put(xOf(column) + 1, index + 1, String(bit), bit ? STRONG : FAINT));
  });
  const y = stacks.length + 1;
  panel.put(1, y, '─'.repeat(xOf(columns.length) - 1), FAINT);
  panel.put(1, y + 1, messages.unpairedRow());
  sumBits.forEach((bit, column) => panel.put(xOf(column), y + 1, ` ${bit} `, bit ? LIT : FAINT));
  const { sum, ending } = describeNimAdvice(advice);
  putWrapped(panel, y + 3, sum || ending);
}
