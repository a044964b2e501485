// The coach's sentences, shared by the page and the terminal.
import type { Correction, Hint, Mismatch, Objection, Survey } from '../coach/types.ts';
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { colorOf, symbolOf, type Code, type Color } from '../rules/code.ts';
import { countEmpty, type Entry } from '../rules/entry.ts';
import { colorName, colorNames, count, describeAnswer, list, spellDigits } from './format.ts';

export { describeNimAdvice, describeNimMistake } from './coach-nim.ts';
export { describeReview, describeReviewRow } from './coach-review.ts';

/** Classic names its pegs by color, and the Cartridge by digit. */
export type PegStyle = 'colors' | 'digits';

function namePeg(color: Color, style: PegStyle): string {
  return style === 'colors' ? colorName(color) : symbolOf(color);
}

function nameCode(code: Code, style: PegStyle): string {
  return style === 'colors' ? colorNames(code) : spellDigits(code);
}

/** "No black or white" alone would read as marks. */
function sayAbsent(names: readonly string[], style: PegStyle): string {
  return `has no ${list(names, 'or')}${style === 'colors' ? ' pegs' : ''}`;
}

export function describeRemaining(remaining: number): string {
  if (remaining === 0) return 'No code fits these clues.';
  return remaining === 1 ? 'Only 1 code still fits the clues.' : `${count(remaining, 'code')} still fit the clues.`;
}

/** Places of which the same is known are named together. */
function describePlaces({ places, absent }: Survey, style: PegStyle): string[] {
  const inPlay = [...new Set(places.flat())].filter((color) => !absent.includes(color)).sort((a, b) => a - b);
  const name = (colors: readonly Color[]): string =>
    list(
      colors.map((color) => namePeg(color, style)),
      'or',
    );
  const numbersByFact = new Map<string, number[]>();
  for (const [index, colors] of places.entries()) {
    const barred = inPlay.filter((color) => !colors.includes(color));
    if (barred.length === 0 && colors.length > 1) continue;
    const fact = colors.length <= Math.max(1, barred.length) ? name(colors) : `not ${name(barred)}`;
    numbersByFact.set(fact, [...(numbersByFact.get(fact) ?? []), index + 1]);
  }
  const noun = style === 'colors' ? 'Hole' : 'Place';
  return [...numbersByFact].map(([fact, numbers]) =>
    numbers.length === 1 ? `${noun} ${numbers[0]} is ${fact}.` : `${noun}s ${list(numbers)} are ${fact}.`,
  );
}

export function describeCertain(survey: Survey, style: PegStyle): string {
  const { remaining, places, absent, present } = survey;
  if (remaining === 0) return describeRemaining(0);
  const names = (colors: readonly Color[]): string[] => colors.map((color) => namePeg(color, style));
  const unplaced = present.filter((color) => !places.some((colors) => colors.length === 1 && colors[0] === color));
  const facts = [
    ...(absent.length > 0 && remaining > 1 ? [`The code ${sayAbsent(names(absent), style)}.`] : []),
    ...(unplaced.length > 0 ? [`It must have ${list(names(unplaced))}.`] : []),
    ...describePlaces(survey, style),
  ];
  return facts.join(' ').replace(/^It /, 'The code ') || 'Nothing is certain yet.';
}

function describeMismatch({ of, excess, count: n }: Mismatch, entry: Entry, clue: Clue, row: number): string {
  const kind = of === 'blacks' ? 'black mark' : 'mark';
  const earned = of === 'blacks' ? clue.black : clue.black + clue.white;
  const bound = countEmpty(entry) === 0 ? '' : excess ? 'at least ' : 'at most ';
  const would = n === 0 ? `no ${kind}s` : bound + count(n, kind);
  const did = earned === 0 ? 'none' : excess ? `only ${earned}` : earned;
  return `If it were, guess ${row} would have earned ${would}, but it earned ${did}.`;
}

export function describeObjection(
  objection: Objection | null,
  entry: Entry,
  clues: readonly Clue[],
  style: PegStyle,
): string {
  const isWhole = countEmpty(entry) === 0;
  if (!objection) {
    if (countEmpty(entry) === entry.length) return 'Start a row, and the coach will check it against the clues.';
    return isWhole ? 'Your row fits every clue, so it could be the code.' : 'So far, your row fits every clue.';
  }
  const opening = 'Your row cannot be the code.';
  const { rows, mismatch } = objection;
  const [row] = rows;
  if (row === undefined) return `${opening} No ${style === 'colors' ? 'color' : 'digit'} repeats in this game.`;
  if (rows.length > 1) return `${opening} However you finish it, it cannot fit guesses ${list(rows)} together.`;
  const clue = clues[row - 1]!;
  if (clue.black + clue.white === 0) {
    const culprits = [...new Set(entry)].filter((symbol) => clue.guess.includes(symbol));
    const names = culprits.map((symbol) => namePeg(colorOf(symbol), style));
    if (names.length > 0) return `${opening} Guess ${row} earned no marks, so the code ${sayAbsent(names, style)}.`;
  }
  if (mismatch) return `${opening} ${describeMismatch(mismatch, entry, clue, row)}`;
  return `${opening} However you finish it, guess ${row} would not earn ${describeAnswer(clue)}.`;
}

/** For a chance that is not a certainty, so never rounded to one. */
function percent(chance: number, exact: boolean): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return `${exact ? '' : 'about '}${Math.min(99, Math.round(chance * 100))}%`;
}

export function describeHint(hint: Hint, style: PegStyle): string {
  const { remaining, guess, expected, exact, possible, winChance, playsToWin } = hint;
  const code = nameCode(guess, style);
  if (remaining === 1) return `The code must be ${code}.`;
  const advice = exact ? `Best guess: ${code}.` : `Good guess (an estimate): ${code}.`;
  if (playsToWin) {
    if (winChance === undefined) return `${advice} It plays to win in the rows left.`;
    if (winChance === 1) return `${advice} It makes sure of a win in the rows left.`;
    return `${advice} Your chance to win in the rows left is then ${percent(winChance, exact)}.`;
  }
  const outlook = `About ${Number(expected.toFixed(1))} guesses to go.`;
  return possible ? `${advice} ${outlook}` : `${advice} It cannot be the code, but it tells you a lot. ${outlook}`;
}

export function introduceCrack({ pegs, colors, repeats }: Board): string {
  return `Think of a code of ${pegs} pegs in ${colors} colors${repeats ? '' : ', with no repeats'}.`;
}

export function describeConflict(rows: readonly number[]): string {
  if (rows.length === 1) return `No code can earn the marks of row ${rows[0]}. Check that row.`;
  return `The marks of rows ${list(rows)} cannot ${rows.length === 2 ? 'both' : 'all'} be right. Check those rows.`;
}

export function describeCorrections(corrections: readonly Correction[]): string {
  const sentences = corrections.map(({ row, clue }) => `I corrected row ${row} to ${describeAnswer(clue)}.`);
  return sentences.join(' ') || 'Every row is marked right for that code.';
}
