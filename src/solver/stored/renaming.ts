// Tells whether two sets of secrets differ only in the order of the pegs and the names of the colors.
import type { Board } from '../../rules/board.ts';
import type { Secrets } from '../numbering.ts';

/** Takes the number of a code, and gives that of its image. */
export type Renaming = (code: number) => number;

export function permutations(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** For each color, how many of the secrets have it on each peg. Here pegs count from the last. */
function profileOf({ pegs, colors }: Board, secrets: Secrets): number[][] {
  const counts = upTo(colors).map(() => new Array<number>(pegs).fill(0));
  for (let i = 0; i < secrets.length; i++) {
    for (let peg = 0, rest = secrets[i]!; peg < pegs; peg++, rest = (rest / colors) | 0) counts[rest % colors]![peg]!++;
  }
  return counts;
}

function highestColorOf({ colors }: Board, secret: number): number {
  let highest = 0;
  for (let rest = secret; rest > 0; rest = (rest / colors) | 0) highest = Math.max(highest, rest % colors);
  return highest;
}

/** A number below a million that no renaming changes. Sets that are not alike may share one. */
export function fingerprintOf(board: Board, secrets: Secrets): number {
  const counts = profileOf(board, secrets).map((onPegs) => onPegs.sort((a, b) => a - b).join());
  let hash = 0;
  for (const char of counts.sort().join(' ')) hash = (hash * 131 + char.charCodeAt(0)) % 999_983;
  return hash;
}

/** A renaming that turns one set into the other, checked on every secret; or null if there is none. */
export function findRenaming(board: Board, from: Secrets, to: Secrets): Renaming | null {
  if (from.length !== to.length) return null;
  const { pegs, colors } = board;
  const isWanted = new Uint8Array(colors ** pegs);
  for (const secret of to) isWanted[secret] = 1;
  const [given, wanted] = [profileOf(board, from), profileOf(board, to)];
  // A secret is checked as soon as all its colors have names. Else sets that only look alike cost every order of colors.
  const byHighestColor = upTo(colors).map((): number[] => []);
  for (const secret of from) byHighestColor[highestColorOf(board, secret)]!.push(secret);

  for (const pegOrder of permutations(upTo(pegs))) {
    // A color can only become one that is on the same pegs as often.
    const choices = given.map((counts) =>
      upTo(colors).filter((color) => counts.every((count, peg) => wanted[color]![pegOrder[peg]!] === count)),
    );
    if (choices.some(({ length }) => length === 0)) continue;
    const units = pegOrder.map((peg) => colors ** peg);
    const names: number[] = [];
    const rename: Renaming = (code) => {
      let image = 0;
      for (let peg = 0; peg < pegs; peg++, code = Math.floor(code / colors))
        image += names[code % colors]! * units[peg]!;
      return image;
    };
    const canFinish = (): boolean => {
      if (names.length === colors) return true;
      const named = byHighestColor[names.length]!;
      for (const color of choices[names.length]!) {
        if (names.includes(color)) continue;
        names.push(color);
        if (named.every((secret) => isWanted[rename(secret)]) && canFinish()) return true;
        names.pop();
      }
      return false;
    };
    if (canFinish()) return rename;
  }
  return null;
}
