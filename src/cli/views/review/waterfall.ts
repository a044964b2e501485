import type { Review } from '../../../coach/types.ts';
import { labelSum, roundedSum } from '../../../text/coach-review.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { BAR, GAIN, HEADING, LOSS, STRONG, type Style } from '../../terminal/style.ts';

export const WATERFALL_HEIGHT = 4;

const FIGURE_X = 16;
const BARS_X = 24;

type Bar = readonly [term: readonly [string, string], from: number, to: number, style: Style, isCounted?: boolean];

function barsOf(review: Review, hasLuck: boolean): Bar[] {
  const { par, loss, luck, total } = roundedSum(review);
  const terms = labelSum(review);
  const taken: Bar = [terms.total, 0, total, BAR, review.stillNeeded === 0];
  // Par is for a secret drawn at random, and says nothing of a game against the adversary.
  if (!hasLuck) return [[terms.loss, total - loss, total, LOSS], taken];
  return [
    [terms.par, 0, par, BAR],
    [terms.loss, par, par + loss, LOSS],
    [terms.luck, par + loss, total, luck >= 0 ? GAIN : LOSS],
    taken,
  ];
}

/** From par to the guesses taken: each bar begins where the one above it ends. */
export function drawWaterfall(canvas: Canvas, review: Review, hasLuck: boolean): void {
  const bars = barsOf(review, hasLuck);
  const scale = (canvas.width - BARS_X) / Math.max(...bars.map(([, , to]) => to));
  bars.forEach(([[label, figure], from, to, style, isCounted], y) => {
    canvas.put(0, y, label, HEADING);
    canvas.put(FIGURE_X, y, ((review.exact || isCounted ? '' : '~') + figure).padStart(7), STRONG);
    const [start, end] = [Math.round(Math.min(from, to) * scale), Math.round(Math.max(from, to) * scale)];
    canvas.put(BARS_X + start, y, '▬'.repeat(end - start), style);
  });
}
