// The tables that `hint`, `review`, `solve`, `verify` and `arena` print.
import type { Review } from '../coach/types.ts';
import { formatClue } from '../rules/clue.ts';
import type { Notation } from '../rules/notation.ts';
import type { Figures } from '../solver/tree.ts';
import { nameGrade } from '../text/coach-review.ts';
import { formatNumber, formatSigned, markCaseOf } from '../text/format.ts';
import * as messages from '../text/messages/terminal-solver.ts';

const HEADINGS: readonly ((style: { marks: string }) => string)[] = [
  messages.guessColumn,
  messages.blackColumn,
  messages.whiteColumn,
  messages.gradeColumn,
  messages.beforeColumn,
  messages.afterColumn,
  messages.bestColumn,
  messages.lossColumn,
  messages.luckColumn,
];

/** Every column but the last, which is for words, is set to the right. */
export function tabulate(table: readonly (readonly string[])[]): string[] {
  const widths = table[0]!.slice(0, -1).map((_, column) => Math.max(...table.map((line) => line[column]!.length)));
  const lines = table.map((line) => line.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  '));
  return lines.map((line) => line.trimEnd());
}

export function tabulateReview(review: Review, notation: Notation): string[] {
  const cells = review.rows.map((row, index) => [
    String(index + 1),
    row.marks ? formatClue(row) : row.guess,
    String(row.black),
    String(row.white),
    nameGrade(row.grade),
    formatNumber(row.before),
    formatNumber(row.after),
    row.best,
    formatNumber(row.loss, 2),
    formatSigned(row.luck),
    row.exact ? '' : messages.estimate(),
  ]);
  const headings = ['', ...HEADINGS.map((heading) => heading({ marks: markCaseOf(notation) })), ''];
  return tabulate([headings, ...cells]);
}

const BAR_WIDTH = 40;

/** The totals, then a histogram. */
export function tabulateFigures({ codes, total, worst, histogram }: Figures): string[] {
  const tallest = Math.max(...histogram);
  const guessesHeading = messages.guessesColumn();
  const secretsHeading = messages.secretsColumn();
  const width = Math.max(secretsHeading.length, formatNumber(tallest).length);
  const row = (guesses: string, secrets: string, bar = ''): string =>
    `${guesses.padStart(guessesHeading.length)}  ${secrets.padStart(width)}  ${bar}`.trimEnd();
  return [
    messages.figures({ total, codes, mean: formatNumber(total / codes, 4), worst }),
    '',
    row(guessesHeading, secretsHeading),
    ...histogram.map((secrets, index) =>
      row(String(index + 1), formatNumber(secrets), '#'.repeat(Math.ceil((BAR_WIDTH * secrets) / tallest))),
    ),
  ];
}
