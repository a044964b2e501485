// What the coach says at each step of a hint.
import type { Hint, Mismatch, Objection, Survey } from '../coach/types.ts';
import type { Advice } from '../play/tasks/tasks.ts';
import type { Clue } from '../rules/clue.ts';
import { colorOf, type Color } from '../rules/code.ts';
import { countEmpty, type Entry } from '../rules/entry.ts';
import { inListOrder, type Notation } from '../rules/notation.ts';
import { colorName, colorNames, describeAnswer, list, markCaseOf, pegStyleOf, round, sentences } from './format.ts';
import * as messages from './messages/hints.ts';
import { describeWhy } from './reasons.ts';

function namePegs(colors: readonly Color[], notation: Notation, joiner: 'and' | 'or'): string {
  return list(
    inListOrder(colors, notation).map((color) => colorName(color, notation)),
    joiner,
  );
}

export const describeRemaining = (codes: number): string => messages.remaining({ codes });

/** The count that came with a hint, which may be an estimate. */
export function describeCount({ remaining, remainingExact }: Hint): string {
  return remainingExact ? describeRemaining(remaining) : messages.remainingEstimate({ codes: remaining });
}

/** Places of which the same is known are named together. */
function describePlaces({ places, absent }: Survey, notation: Notation): string[] {
  const inPlay = [...new Set(places.flat())].filter((color) => !absent.includes(color)).sort((a, b) => a - b);
  const facts: { isBarred: boolean; named: readonly Color[]; numbers: number[] }[] = [];
  for (const [index, colors] of places.entries()) {
    const barred = inPlay.filter((color) => !colors.includes(color));
    if (barred.length === 0 && colors.length > 1) continue;
    // Name the shorter list: the colors that a place can have, or those that it cannot.
    const isBarred = colors.length > Math.max(1, barred.length);
    const named = isBarred ? barred : colors;
    const same = facts.find((fact) => fact.isBarred === isBarred && String(fact.named) === String(named));
    if (same) same.numbers.push(index + 1);
    else facts.push({ isBarred, named, numbers: [index + 1] });
  }
  return facts.map(({ isBarred, named, numbers }) => {
    const say = isBarred ? messages.placesAreNot : messages.placesAre;
    return say({
      style: pegStyleOf(notation),
      pegs: namePegs(named, notation, 'or'),
      count: numbers.length,
      places: list(numbers),
    });
  });
}

export function describeCertain(survey: Survey, notation: Notation): string {
  const { remaining, places, absent, present } = survey;
  if (remaining === 0) return describeRemaining(0);
  const unplaced = present.filter((color) => !places.some((colors) => colors.length === 1 && colors[0] === color));
  const tellsAbsent = absent.length > 0 && remaining > 1;
  const sayPresent = tellsAbsent ? messages.alsoPresent : messages.present;
  const facts = sentences(
    tellsAbsent && messages.absent({ style: pegStyleOf(notation), pegs: namePegs(absent, notation, 'or') }),
    unplaced.length > 0 && sayPresent({ pegs: namePegs(unplaced, notation, 'and') }),
    ...describePlaces(survey, notation),
  );
  return facts || messages.nothingCertain();
}

/** A row with empty holes sets only a bound on the marks. */
function boundOf({ excess, count }: Mismatch, isWhole: boolean): 'none' | 'exactly' | 'least' | 'most' {
  if (count === 0) return 'none';
  if (isWhole) return 'exactly';
  return excess ? 'least' : 'most';
}

function describeMismatch(
  mismatch: Mismatch,
  isWhole: boolean,
  { black, white }: Clue,
  row: number,
  notation: Notation,
): string {
  const facts = { row, bound: boundOf(mismatch, isWhole), marks: mismatch.count, isFewer: mismatch.excess };
  return mismatch.of === 'blacks'
    ? messages.rowMissesBlacks({
        ...facts,
        earned: black,
        blacks: messages.blackCount({ black: mismatch.count, marks: markCaseOf(notation) }),
      })
    : messages.rowMissesMarks({ ...facts, earned: black + white });
}

export function describeObjection(
  objection: Objection | null,
  entry: Entry,
  clues: readonly Clue[],
  notation: Notation,
): string {
  const isWhole = countEmpty(entry) === 0;
  if (!objection) {
    if (countEmpty(entry) === entry.length) return messages.rowEmpty();
    return isWhole ? messages.rowFits() : messages.rowFitsSoFar();
  }
  const { rows, mismatch, place } = objection;
  const [row] = rows;
  if (row === undefined) return messages.rowRepeats({ style: pegStyleOf(notation) });
  if (rows.length > 1) return messages.rowBreaksClues({ rows: list(rows) });
  const clue = clues[row - 1]!;
  if (clue.black + clue.white === 0) {
    const absent = [...new Set(entry)].filter((symbol) => clue.guess.includes(symbol)).map(colorOf);
    if (absent.length > 0)
      return messages.rowHasAbsent({ row, style: pegStyleOf(notation), pegs: namePegs(absent, notation, 'or') });
  }
  if (place) {
    const say = clue.marks?.[place - 1] === 'B' ? messages.rowDropsPeg : messages.rowKeepsPeg;
    return say({ row, place, style: pegStyleOf(notation), peg: colorName(colorOf(clue.guess[place - 1]!), notation) });
  }
  if (mismatch) return describeMismatch(mismatch, isWhole, clue, row, notation);
  if (clue.marks) return messages.rowBreaksMarks({ row });
  return messages.rowBreaksClue({ row, answer: describeAnswer(clue, notation) });
}

/** A chance is never rounded to a certainty, either way. */
function describeWinChance({ winChance, exact }: Hint): string {
  if (winChance === undefined) return messages.playsToWin();
  if (winChance === 1) return messages.winIsSure();
  if (winChance > 0 && winChance < 0.005) return messages.winChanceTiny();
  return messages.winChance({ exact, percent: Math.min(99, Math.round(winChance * 100)) });
}

export function describeHint(hint: Hint, notation: Notation): string {
  const { remaining, guess, expected, exact, bestKnown, possible, playsToWin } = hint;
  const code = colorNames(guess, notation);
  if (remaining === 1) return messages.onlyCode({ code });
  const suggestion = bestKnown ? messages.bestKnown({ code }) : messages.suggestion({ exact, code });
  if (playsToWin) return sentences(suggestion, describeWinChance(hint));
  return sentences(
    suggestion,
    !possible && messages.cannotBeCode(),
    messages.guessesToGo({ guesses: round(expected, 1) }),
  );
}

export function describeAdvice(advice: Advice, notation: Notation): string {
  switch (advice.step) {
    case 'remaining':
      return describeRemaining(advice.remaining);
    case 'certain':
      return describeCertain(advice.survey, notation);
    case 'why':
      return sentences(...describeWhy(advice, notation));
    case 'objection':
      return describeObjection(advice.objection, advice.entry, advice.clues, notation);
    case 'best':
      return describeHint(advice.hint, notation);
  }
}
