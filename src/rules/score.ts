import type { Code } from './code.ts';

export interface Answer {
  /** Pegs of the right color in the right place. */
  readonly black: number;
  /** Further pegs of the right color, in the wrong place. */
  readonly white: number;
}

/** Pegs match one to one, blacks first. Throws a RangeError unless both are codes in symbols, of one length. */
export function score(secret: Code, guess: Code): Answer {
  if (secret.length !== guess.length || !/^\d+$/.test(secret) || !/^\d+$/.test(guess)) {
    throw new RangeError(`score needs two codes of one length, such as "1234", not "${secret}" and "${guess}"`);
  }
  const unmatched = [...secret];
  let black = 0;
  let shared = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) black++;
    const partner = unmatched.indexOf(guess[place]!);
    if (partner >= 0) {
      unmatched[partner] = '';
      shared++;
    }
  }
  return { black, white: shared - black };
}
