// A review as the `review` command prints it.
import { totalLoss, totalLuck } from '../coach/account.ts';
import type { Review } from '../coach/types.ts';
import { countGuesses } from './format.ts';

const HEADINGS = ['', 'guess', 'black', 'white', 'before', 'after', 'best', 'loss', 'luck', ''];

function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

function describeSum({ par, rows, stillNeeded }: Review): string {
  const loss = totalLoss(rows);
  const luck = totalLuck(rows);
  const unfinished = stillNeeded > 0 ? ` + ${stillNeeded.toFixed(2)} still needed` : '';
  const fortune = `${luck < 0 ? '+ bad' : '- good'} luck ${Math.abs(luck).toFixed(2)}`;
  return `${countGuesses(rows.length)}${unfinished} = par ${par.toFixed(2)} + loss ${loss.toFixed(2)} ${fortune}`;
}

export function tabulateReview(review: Review): string[] {
  const cells = review.rows.map((row, index) => [
    String(index + 1),
    row.guess,
    ...[row.black, row.white, row.before, row.after].map((n) => n.toLocaleString('en-US')),
    row.best,
    row.loss.toFixed(2),
    signed(row.luck),
    row.exact ? '' : 'estimate',
  ]);
  const table = [HEADINGS, ...cells];
  const widths = HEADINGS.map((_, column) => Math.max(...table.map((line) => line[column]!.length)));
  const lines = table.map((line) => line.map((cell, column) => cell.padStart(widths[column]!)).join('  '));
  return [...lines.map((line) => line.trimEnd()), '', describeSum(review)];
}
