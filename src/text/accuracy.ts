// What statistics say of accuracy.
import { wholeAccuracy } from '../coach/grade.ts';
import type { MeanAccuracy, StatisticsView } from '../play/statistics.ts';
import { sentences } from './format.ts';
import * as messages from './messages/accuracy.ts';

export function describeAccuracyBriefly(found: MeanAccuracy | null | undefined): string {
  return found ? messages.briefly({ accuracy: wholeAccuracy(found.accuracy), exact: found.exact }) : '';
}

/** The mean, and which way it is going. Empty if no game is graded. */
export function describeAccuracyOverTime({ grades, meanAccuracy, halves }: StatisticsView): string {
  if (!meanAccuracy) return '';
  const { accuracy, exact } = meanAccuracy;
  const mean = messages.mean({ games: grades.length, accuracy: wholeAccuracy(accuracy), exact });
  if (!halves) return mean;
  const [earlier, later] = [wholeAccuracy(halves.earlier.accuracy), wholeAccuracy(halves.later.accuracy)];
  return sentences(mean, messages.trend({ trend: halves.trend, earlier, later, exact }));
}
