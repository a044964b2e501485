// What `hint --list`, `--top` and `--weigh` print.
import type { Analysis } from '../../coach/analyze.ts';
import type { RankedGuess } from '../../coach/types.ts';
import type { Code } from '../../rules/code.ts';
import { markStyleOf, type Notation } from '../../rules/notation.ts';
import { writeMarks } from '../../rules/typed-marks.ts';
import { splitOf } from '../../coach/ranking/split.ts';
import { formatNumber, sentences } from '../format.ts';
import * as messages from '../messages/terminal-analysis.ts';

const LINE_WIDTH = 80;

export function listCodes(codes: readonly Code[], remaining: number): string[] {
  const perLine = Math.floor(LINE_WIDTH / (codes[0]!.length + 1));
  const lines = Array.from({ length: Math.ceil(codes.length / perLine) }, (_, line) =>
    codes.slice(line * perLine, (line + 1) * perLine).join(' '),
  );
  return [(codes.length < remaining ? messages.lowestCodes : messages.allCodes)({ codes: codes.length }), ...lines];
}

const marked = (figure: string, isExact: boolean): string => (isExact ? figure : `~${figure}`);

function cellsOf(entry: RankedGuess, best: RankedGuess, notation: Notation): string[] {
  const { guess, possible, expected, exact, loss, partsExact } = entry;
  const { parts, leftOut, largest } = splitOf(entry);
  const count = (codes: number): string => marked(formatNumber(codes), partsExact);
  const answers = parts.map(({ answer, codes }) =>
    messages.part({ answer: answer.marks ?? writeMarks(answer, markStyleOf(notation)), codes: count(codes) }),
  );
  return [
    guess + (possible ? '*' : ' '),
    marked(formatNumber(expected, 4), exact),
    marked(formatNumber(loss, 4), exact && best.exact),
    count(largest),
    sentences(...answers, leftOut > 0 && messages.moreParts({ parts: leftOut })),
  ];
}

/** The rows of the table, from its headings on; and the note that goes under it. */
export function describeRanking(
  { ranking = [], rankingExact, weighed, ...best }: Analysis,
  notation: Notation,
): { rows: string[][]; note: string } {
  const first = ranking[0] ?? { ...weighed!, exact: best.exact };
  const rows = [
    ...ranking.map((entry, index) => [String(index + 1), ...cellsOf(entry, first, notation)]),
    ...(weighed ? [[messages.yours(), ...cellsOf(weighed, first, notation)]] : []),
  ];
  const headings = [messages.guessColumn, messages.meanColumn, messages.lossColumn, messages.largestColumn];
  const has = (sign: string): boolean => rows.flat().some((cell) => cell.includes(sign));
  const note = sentences(
    has('*') && messages.starIsPossible(),
    has('~') && messages.tildeIsEstimate(),
    ranking.length > 0 && (rankingExact ? messages.rankingProven() : messages.rankingOpen()),
  );
  return { rows: [['', ...headings.map((heading) => heading()), messages.partsColumn()], ...rows], note };
}
