// A step of reasoning in words: one sentence for the reason, and one for what follows.
import type { Breach } from '../coach/deduction/breach.ts';
import type { TechniqueName } from '../coach/deduction/deduce.ts';
import type { Fact, PlacedPeg, PlaceFact } from '../coach/deduction/known.ts';
import type { Reason } from '../coach/deduction/reason.ts';
import type { Why } from '../coach/deduction/why.ts';
import { colorsOf, type Code, type Color } from '../rules/code.ts';
import { inListOrder, type Notation } from '../rules/notation.ts';
import { asCase, colorName, colorNames, list, pegStyleOf, sentences } from './format.ts';
import * as messages from './messages/reasons.ts';

export const nameTechnique = (technique: TechniqueName): string =>
  messages.techniqueName({ technique: asCase(technique) });
export const teachTechnique = (technique: TechniqueName): string =>
  messages.techniqueIdea({ technique: asCase(technique) });

const namesOf = (colors: readonly Color[], notation: Notation): string =>
  list(inListOrder(colors, notation).map((color) => colorName(color, notation)));

/** `two red pegs and two blue pegs`. */
function amountsOf(colors: readonly Color[], count: number, notation: Notation): string {
  const pegs = pegStyleOf(notation);
  return list(
    inListOrder(colors, notation).map((color) => messages.pegCount({ pegs, count, name: colorName(color, notation) })),
  );
}

/** `red and blue`; or if a color comes twice, `two red pegs and one blue peg`. */
function pegsOf(colors: readonly Color[], notation: Notation): string {
  const distinct = inListOrder([...new Set(colors)], notation);
  if (distinct.length === colors.length) return namesOf(colors, notation);
  return list(distinct.map((color) => amountsOf([color], colors.filter((each) => each === color).length, notation)));
}

/** The pegs of a guess that have no partner in another. */
function pegsBeyond(guess: Code, other: Code): Color[] {
  return colorsOf([...other].reduce((rest, symbol) => rest.replace(symbol, ''), guess));
}

function describePlaces({ kind, pegs }: PlaceFact, notation: Notation): string {
  const joiner = kind === 'placed' ? 'and' : 'or';
  const named = pegs.map(({ hole, color }) => ({ hole, name: colorName(color, notation) }));
  const { name } = named[0]!;
  if (named.some((peg) => peg.name !== name)) {
    return (kind === 'placed' ? messages.placed : messages.notPlaced)({
      pegs: list(named.map(messages.pegIn), joiner),
    });
  }
  const holes = list(
    pegs.map(({ hole }) => hole),
    joiner,
  );
  return kind === 'placed'
    ? messages.colorPlaced({ name, holes, count: pegs.length })
    : messages.colorNotPlaced({ name, holes });
}

export function describeFact(fact: Fact, notation: Notation): string {
  if (fact.kind === 'same-pegs') return messages.samePegs({ names: colorNames(fact.guess, notation) });
  if ('pegs' in fact) return describePlaces(fact, notation);
  const { kind, colors, count } = fact;
  const [named, amounts] = [
    { names: namesOf(colors, notation), colors: colors.length },
    amountsOf(colors, count, notation),
  ];
  if (kind === 'at-least') return count === 1 ? messages.present(named) : messages.atLeast({ amounts });
  return count === 0 ? messages.absent(named) : messages.atMost({ amounts });
}

/** A supposition is about one color, or one peg. */
function suppositionOf(fact: Fact, notation: Notation): Parameters<typeof messages.supposed>[0] {
  const kind = { 'at-least': 'with', 'at-most': 'without', placed: 'at', 'not-placed': 'not', 'same-pegs': '' }[
    fact.kind
  ];
  const { hole = 0, color = 0 } = 'pegs' in fact ? fact.pegs[0]! : { color: 'colors' in fact ? fact.colors[0] : 0 };
  const count = 'count' in fact ? fact.count : 0;
  return { kind, hole, count, name: colorName(color, notation), amount: amountsOf([color], count, notation) };
}

function describeCause({ technique, clues, fact, colors, holes, trial }: Reason, notation: Notation): string {
  const NO_CLUE = { number: 0, guess: '', black: 0, white: 0 };
  const [first = NO_CLUE, second = NO_CLUE] = clues;
  const found = 'colors' in fact ? fact : { colors: [], count: 0 };
  const names = pegsOf(colors, notation);
  const facts = { clue: first.number, black: first.black, marks: first.black + first.white, holes: list(holes), names };
  switch (technique) {
    case 'no-marks':
      return messages.noMarks(facts);
    case 'no-blacks':
      return messages.noBlacks(facts);
    case 'all-marked':
      return messages.allMarked(facts);
    case 'blacks-needed':
      return messages.blacksNeeded(facts);
    case 'blacks-accounted-for':
      return messages.blacksAccountedFor(facts);
    case 'marks-needed': {
      const needed = found.count > 1 ? amountsOf(found.colors, found.count, notation) : namesOf(found.colors, notation);
      return messages.marksNeeded({ ...facts, names: needed });
    }
    case 'marks-accounted-for':
      if (colors.length > 0) return messages.marksAccountedFor({ ...facts, colors: colors.length, count: found.count });
      return messages.marksTooFew({ ...facts, names: namesOf(found.colors, notation), count: found.count });
    case 'last-place':
      return messages.lastPlace({ amount: amountsOf(colors, holes.length, notation), count: holes.length });
    case 'color-used-up':
      return messages.colorUsedUp({ ...facts, amount: amountsOf(colors, holes.length, notation), count: holes.length });
    case 'code-is-full':
      return messages.codeIsFull(facts);
    case 'colors-needed':
      return messages.colorsNeeded({ pegs: pegStyleOf(notation) });
    case 'no-whites':
      if (fact.kind === 'placed') return messages.noWhitesPlaced({ ...facts, count: holes.length });
      return fact.kind === 'not-placed'
        ? messages.noWhitesElsewhere(facts)
        : messages.noWhitesOut({ ...facts, colors: colors.length, count: found.count });
    case 'no-room':
      return messages.noRoom(facts);
    case 'compare-colors':
      return messages.compareColors({
        ...facts,
        other: second.number,
        otherMarks: second.black + second.white,
        gained: pegsOf(pegsBeyond(first.guess, second.guess), notation),
        lost: pegsOf(pegsBeyond(second.guess, first.guess), notation),
      });
    case 'compare-holes':
      return messages.compareHoles({ ...facts, other: second.number, otherBlack: second.black, count: holes.length });
    case 'suppose': {
      const numbers = list(clues.map(({ number }) => number));
      return messages.suppose({ ...suppositionOf(trial!.supposed, notation), rows: clues.length, clues: numbers });
    }
  }
}

export function describeReason(reason: Reason, notation: Notation): string {
  return sentences(describeCause(reason, notation), describeFact(reason.fact, notation));
}

function describeFilled(filled: readonly PlacedPeg[], notation: Notation): string {
  const pegs = filled.map(({ hole, color }) => messages.pegIn({ hole, name: colorName(color, notation) }));
  return filled.length > 0 ? messages.filled({ pegs: list(pegs) }) : '';
}

/** For a reader who has no board on which the holes fill. */
export function describeWritten(reason: Reason, notation: Notation): string {
  return sentences(describeReason(reason, notation), describeFilled(reason.filled, notation));
}

export function describeBreach(breach: Breach, notation: Notation): string {
  switch (breach.kind) {
    case 'marks':
    case 'blacks': {
      const say = breach.kind === 'marks' ? messages.breachOfMarks : messages.breachOfBlacks;
      return say({ ...breach, isMore: breach.would > breach.earned });
    }
    case 'empty-hole':
      return messages.breachOfHole(breach);
    case 'count':
      return messages.breachOfCount({ amount: amountsOf([breach.color], breach.least, notation), most: breach.most });
    case 'too-many':
    case 'too-few':
      return messages.breachOfCode({ isMore: breach.kind === 'too-many' });
  }
}

/** How a supposition fails, a line for each step. Empty for any other technique. */
export function describeTrial({ trial }: Reason, notation: Notation): string[] {
  if (!trial) return [];
  return [
    sentences(messages.supposed(suppositionOf(trial.supposed, notation)), describeFilled(trial.filled, notation)),
    ...trial.chain.map((step) => describeWritten(step, notation)),
    describeBreach(trial.breach, notation),
  ];
}

/** A step with nothing left out: a supposition is followed to what it breaks. */
export function describeInFull(reason: Reason, notation: Notation): string {
  if (!reason.trial) return describeWritten(reason, notation);
  const conclusion = [describeFact(reason.fact, notation), describeFilled(reason.filled, notation)];
  return sentences(...describeTrial(reason, notation), ...conclusion);
}

/** A line for each step. */
export function describeWhy({ reasons, unexplained }: Why, notation: Notation): string[] {
  const rest = unexplained.length > 0 ? [messages.unexplained({ names: namesOf(unexplained, notation) })] : [];
  return [...reasons.map((reason) => describeInFull(reason, notation)), ...rest];
}
