import fc from 'fast-check';
import { parseBoard } from '../../rules/board.ts';
import { fits } from '../../rules/clue.ts';
import { allCodes } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';

export const boardOf = (name, repeats = true) => parseBoard(name, { repeats }).value;

/** Games of random guesses, played until no more than `most` secrets are possible. */
export function positions(board, most) {
  const codes = allCodes(board);
  const code = fc.noBias(fc.nat(codes.length - 1)).map((index) => codes[index]);
  return fc
    .noShrink(fc.tuple(code, fc.array(code, { minLength: 12, maxLength: 12 })))
    .map(([secret, guesses]) => {
      const clues = [];
      let secrets = codes;
      for (const guess of guesses) {
        if (secrets.length <= most || guess === secret) continue;
        const clue = { guess, ...score(secret, guess) };
        clues.push(clue);
        secrets = secrets.filter((candidate) => fits(candidate, clue));
      }
      return { clues, secrets };
    })
    .filter(({ secrets }) => secrets.length <= most && secrets.length > most / 4);
}
