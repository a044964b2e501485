import type { GradedGame } from '../../../play/statistics.ts';
import { formatNumber } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-statistics.ts';
import type { Canvas } from '../../terminal/canvas.ts';
import { BAR, FAINT, GAIN, HEADING } from '../../terminal/style.ts';

const EIGHTHS = '▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 4;

/** One bar for each number of guesses. Where lines are short, the empty ends go, and then neighbors share a bar. */
export function drawHistogram(canvas: Canvas, histogram: readonly number[]): void {
  canvas.put(0, 0, messages.histogramHeading(), HEADING);
  const lines = canvas.height - 1;
  const last = Math.max(histogram.findLastIndex(Boolean) + 1, Math.min(histogram.length, lines));
  const skipped = Math.max(0, Math.min(histogram.findIndex(Boolean), last - lines));
  const span = Math.ceil((last - skipped) / lines);
  const bars = Array.from({ length: Math.ceil((last - skipped) / span) }, (_, n) => {
    const [from, to] = [skipped + n * span, Math.min(skipped + (n + 1) * span, last)];
    return {
      label: to - from > 1 ? `${from + 1}-${to}` : String(to),
      wins: histogram.slice(from, to).reduce((a, b) => a + b),
    };
  });
  const most = Math.max(1, ...bars.map(({ wins }) => wins));
  const labelWidth = span === 1 ? 2 : 5;
  const room = canvas.width - labelWidth - formatNumber(most).length - 2;
  bars.forEach(({ label, wins }, n) => {
    const x = canvas.put(0, n + 1, `${label.padStart(labelWidth)} `);
    const end = canvas.put(x, n + 1, '▬'.repeat(Math.ceil((room * wins) / most)), BAR);
    canvas.put(wins ? end + 1 : x, n + 1, wins ? formatNumber(wins) : '·', wins ? {} : FAINT);
  });
}

/** A column for each game, oldest at the left. Higher is better. */
export function drawAccuracy(canvas: Canvas, grades: readonly GradedGame[]): void {
  canvas.put(0, 0, messages.accuracyHeading(), HEADING);
  const lines = canvas.height - 1;
  canvas.put(0, 1, '100', FAINT);
  canvas.put(2, lines, '0', FAINT);
  const pitch = grades.length * 2 <= canvas.width - AXIS_WIDTH ? 2 : 1;
  grades.forEach(({ accuracy }, n) => {
    const eighths = Math.max(1, Math.floor((accuracy / 100) * lines * EIGHTHS.length));
    for (let line = 0; line * EIGHTHS.length < eighths; line++) {
      const filled = Math.min(EIGHTHS.length, eighths - line * EIGHTHS.length);
      canvas.put(AXIS_WIDTH + n * pitch, lines - line, EIGHTHS.charAt(filled - 1), GAIN);
    }
  });
}
