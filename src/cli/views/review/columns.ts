// The columns beside each guess: its grade, and on request the figures behind it.
import { GRADES } from '../../../coach/grade.ts';
import type { Grade, ReviewRow } from '../../../coach/types.ts';
import { isFirstPlayers, type ReviewView } from '../../../play/review.ts';
import type { Notation } from '../../../rules/notation.ts';
import { nameGrade } from '../../../text/coach-review.ts';
import { formatNumber, formatSigned, markLetters } from '../../../text/format.ts';
import { guesser } from '../../../text/messages/review.ts';
import * as messages from '../../../text/messages/terminal-review.ts';
import { BAR, GAIN, HEADING, LOSS, type Style } from '../../terminal/style.ts';

export interface Column {
  /** The heading and then a cell for each row, all of one width. */
  readonly lines: readonly string[];
  readonly styleOf?: (index: number) => Style;
}

const GRADE_LOOKS: Record<Grade, readonly [shape: string, style: Style]> = {
  best: ['*', { ...GAIN, bold: true }],
  good: ['+', BAR],
  inaccuracy: ['!', HEADING],
  mistake: ['?', { ...LOSS, bold: true }],
  wasted: ['×', { ...LOSS, bold: true }],
};

const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length));

function alignedRight(heading: string, cells: readonly string[], gap = 2): Column {
  const width = widest([heading, ...cells]) + gap;
  return { lines: [heading, ...cells].map((text) => text.padStart(width)) };
}

function gradeColumn(rows: readonly ReviewRow[]): Column {
  const cells = rows.map(({ grade, exact }) => `${exact ? ' ' : '~'}${GRADE_LOOKS[grade][0]} ${nameGrade(grade)}`);
  // As wide as any grade, so that nothing moves while estimates are refined.
  const width = widest(GRADES.map(nameGrade)) + 3;
  return {
    lines: [` ${messages.gradeColumn()}`, ...cells].map((text) => ` ${text.padEnd(width)}`),
    styleOf: (index) => GRADE_LOOKS[rows[index]!.grade][1],
  };
}

export const widthOf = (columns: readonly Column[]): number =>
  columns.reduce((sum, { lines }) => sum + lines[0]!.length, 0);

/** Beside a wide board some columns give way. The sentence under the table says what they would have. */
export function columnsOf(view: ReviewView, showsFigures: boolean, room: number, notation: Notation): Column[] {
  const [blackLetter, whiteLetter] = markLetters(notation);
  const { game, clues, counts, review, hasLuck } = view;
  const count = (heading: string, offset: number): Column =>
    alignedRight(
      heading,
      clues.map((_, index) => (counts ? formatNumber(counts[index + offset]!) : '')),
    );
  const graded = (heading: string, cell: (row: ReviewRow) => string): Column | null =>
    review && alignedRight(heading, review.rows.map(cell));
  const figure = (text: string, { exact }: ReviewRow): string => (exact ? '' : '~') + text;

  const before = showsFigures || !review ? count(messages.beforeColumn(), 0) : null;
  const after = count(messages.afterColumn(), 1);
  const grade = review && gradeColumn(review.rows);
  const better = graded(messages.betterColumn(), ({ best, guess }) => (best === guess ? '' : best));
  const cost = graded(messages.lossColumn(), (row) => figure(formatNumber(row.loss, 2), row));
  const luck = hasLuck && graded(messages.luckColumn(), (row) => figure(formatSigned(row.luck), row));
  const players = clues.map((_, index) => guesser({ isFirst: isFirstPlayers(index) }));
  const marks = [
    alignedRight(
      blackLetter,
      clues.map(({ black }) => String(black)),
      1,
    ),
    alignedRight(
      whiteLetter,
      clues.map(({ white }) => String(white)),
      1,
    ),
  ];
  let columns = [
    ...(game.easy ? [] : marks),
    game.race && alignedRight(messages.playerColumn(), players),
    grade,
    better,
    ...(showsFigures ? [cost, luck] : []),
    before,
    after,
  ].filter((column) => !!column);
  for (const spare of [before, after, better, grade])
    if (widthOf(columns) > room) columns = columns.filter((column) => column !== spare);
  return columns;
}
