import { sumOf } from '../../../coach/account.ts';
import type { Review } from '../../../coach/types.ts';
import { formatNumber } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-review.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { BAR, GAIN, HEADING, LOSS, STRONG, type Style } from '../../terminal/style.ts';

export const WATERFALL_HEIGHT = 4;

const FIGURE_X = 16;
const BARS_X = 24;

type Bar = readonly [label: string, from: number, to: number, style: Style, isCounted?: boolean];

function barsOf(review: Review, hasLuck: boolean): Bar[] {
  const { par, loss, total: taken } = sumOf(review);
  const isOver = review.stillNeeded === 0;
  const total: Bar = [isOver ? messages.takenBar() : messages.onCourseBar(), 0, taken, BAR, isOver];
  // Par is for a secret drawn at random, and says nothing of a game against the adversary.
  if (!hasLuck) return [[messages.choicesBar(), taken - loss, taken, LOSS], total];
  const choices: Bar = [messages.choicesBar(), par, par + loss, LOSS];
  const isLucky = taken < par + loss + 0.005;
  const luck: Bar = [
    isLucky ? messages.goodLuckBar() : messages.badLuckBar(),
    par + loss,
    taken,
    isLucky ? GAIN : LOSS,
  ];
  return [[messages.parBar(), 0, par, BAR], choices, luck, total];
}

/** From par to the guesses taken: each bar begins where the one above it ends. */
export function drawWaterfall(canvas: Canvas, review: Review, hasLuck: boolean): void {
  const bars = barsOf(review, hasLuck);
  const scale = (canvas.width - BARS_X) / Math.max(...bars.map(([, , to]) => to));
  bars.forEach(([label, from, to, style, isCounted], y) => {
    const figure = formatNumber(Math.abs(to - from), 2);
    canvas.put(0, y, label, HEADING);
    canvas.put(FIGURE_X, y, ((review.exact || isCounted ? '' : '~') + figure).padStart(7), STRONG);
    const [start, end] = [Math.round(Math.min(from, to) * scale), Math.round(Math.max(from, to) * scale)];
    canvas.put(BARS_X + start, y, '▬'.repeat(end - start), style);
  });
}
