// A review as the `review` command prints it.
import { totalLoss, totalLuck } from '../coach/account.ts';
import type { Review } from '../coach/types.ts';
import { formatNumber } from './format.ts';
import * as messages from './messages/terminal-solver.ts';

const HEADINGS = [
  messages.guessColumn,
  messages.blackColumn,
  messages.whiteColumn,
  messages.beforeColumn,
  messages.afterColumn,
  messages.bestColumn,
  messages.lossColumn,
  messages.luckColumn,
];

function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

function describeSum({ par, rows, stillNeeded }: Review): string {
  const luck = totalLuck(rows);
  const sum = {
    guesses: rows.length,
    par: par.toFixed(2),
    loss: totalLoss(rows).toFixed(2),
    luck: Math.abs(luck).toFixed(2),
    isUnlucky: luck < 0,
  };
  return stillNeeded > 0
    ? messages.unfinishedReviewSum({ ...sum, stillNeeded: stillNeeded.toFixed(2) })
    : messages.reviewSum(sum);
}

export function tabulateReview(review: Review): string[] {
  const cells = review.rows.map((row, index) => [
    String(index + 1),
    row.guess,
    ...[row.black, row.white, row.before, row.after].map((n) => formatNumber(n)),
    row.best,
    row.loss.toFixed(2),
    signed(row.luck),
    row.exact ? '' : messages.estimate(),
  ]);
  const headings = ['', ...HEADINGS.map((heading) => heading()), ''];
  const table = [headings, ...cells];
  const widths = headings.map((_, column) => Math.max(...table.map((line) => line[column]!.length)));
  const lines = table.map((line) => line.map((cell, column) => cell.padStart(widths[column]!)).join('  '));
  return [...lines.map((line) => line.trimEnd()), '', describeSum(review)];
}
