// A block is a run of left halves and a run of right halves that all go together. Every code that fits the clues is in
// exactly one, so a few million blocks at most stand for billions of codes.
import { emptyEntry, type Entry } from '../../rules/entry.ts';
import type { Position } from '../../rules/position.ts';
import { sidesOf, type Side } from './halves.ts';
import { MIX_STEPS, visitMixes, type Mix } from './mixes.ts';

export type BlockVisitor = (leftRun: number, rightRun: number) => void;

export const sizeOfRun = ({ runStarts }: Side, run: number): number => runStarts[run + 1]! - runStarts[run]!;

/** Gives a function that visits the blocks of one mix, always in the same order. */
export function blocksOf(left: Side, right: Side, visit: BlockVisitor): (mix: Mix) => void {
  const [leftKinds, rightKinds] = [left.runKinds, right.runKinds];
  const steps = MIX_STEPS;
  /** The pegs of the mix, in rising order of color. */
  const colors = new Int8Array(left.pegs + right.pegs);

  function matchKinds(leftMix: number, rightMix: number): void {
    const leftEnd = left.firstRuns[leftMix + 1]!;
    const rightEnd = right.firstRuns[rightMix + 1]!;
    let leftRun = left.firstRuns[leftMix]!;
    let rightRun = right.firstRuns[rightMix]!;
    while (leftRun < leftEnd && rightRun < rightEnd) {
      const order = leftKinds[leftRun]! - rightKinds[rightRun]!;
      if (order === 0) visit(leftRun, rightRun);
      if (order <= 0) leftRun++;
      if (order >= 0) rightRun++;
    }
  }

  /** Once a color has gone to the right, the rest of it does too, so that each way of sharing is met once. */
  function share(onLeft: number, onRight: number, leftMix: number, rightMix: number, closed: number): void {
    if (onLeft + onRight === colors.length) return matchKinds(leftMix, rightMix);
    const color = colors[onLeft + onRight]!;
    if (onLeft < left.pegs && color !== closed)
      share(onLeft + 1, onRight, leftMix + steps[16 * onLeft + color]!, rightMix, closed);
    if (onRight < right.pegs) share(onLeft, onRight + 1, leftMix, rightMix + steps[16 * onRight + color]!, color);
  }

  return (mix) => {
    for (let color = 0, peg = 0; color < mix.length; color++) {
      for (let copy = 0; copy < mix[color]!; copy++) colors[peg++] = color;
    }
    share(0, 0, 0, 0, -1);
  };
}

/** Whether some code has the entry's pegs and fits the clues. */
export function anyCodeFits(position: Position, entry: Entry = emptyEntry(position.board.pegs)): boolean {
  if (!visitMixes(position, entry, () => true)) return false;
  const [left, right] = sidesOf(position, entry);
  if (left.halves.length === 0) return false;
  let isFound = false;
  const search = blocksOf(left, right, () => (isFound = true));
  return visitMixes(position, entry, (mix) => {
    search(mix);
    return isFound;
  });
}
