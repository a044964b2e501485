import type { Code } from './code.ts';
import { asText } from './typed-text.ts';

export interface Answer {
  /** Pegs of the right color in the right place. */
  readonly black: number;
  /** Further pegs of the right color, in the wrong place. */
  readonly white: number;
  /** With easy marks only: `B`, `W` or `-` for each hole, as in `"WBW-"`. */
  readonly marks?: string;
}

export function isDigits(code: unknown): code is Code {
  return typeof code === 'string' && /^\d+$/.test(code);
}

/** Pegs match one to one, blacks first. Throws a RangeError unless both are codes in symbols, of one length. */
export function score(secret: Code, guess: Code): Answer {
  if (!isDigits(secret) || !isDigits(guess) || secret.length !== guess.length) {
    throw new RangeError(
      `score needs two strings of digits of one length, such as "1234", not "${asText(secret)}" and "${asText(guess)}"`,
    );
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
