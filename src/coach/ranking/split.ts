// A ranked guess's parts, in the form in which they are shown.
import { answerOf } from '../../rules/marks.ts';
import type { Answer } from '../../rules/score.ts';
import type { RankedGuess } from '../types.ts';

export interface Part {
  readonly answer: Answer;
  readonly codes: number;
}

export interface Split {
  /** From the fewest blacks, and then the fewest whites. */
  readonly parts: readonly Part[];
  /** How many of the smallest parts are not among them. */
  readonly leftOut: number;
  readonly largest: number;
}

/** Enough for every answer on six pegs. Easy marks on ten have thousands. */
const MAX_PARTS = 29;

function answerOfKey(key: string): Answer {
  const [black, white] = key.split(',').map(Number);
  return white === undefined ? answerOf(key) : { black: black!, white };
}

export function splitOf({ parts }: Pick<RankedGuess, 'parts'>): Split {
  const bySize = Object.entries(parts).sort(([, a], [, b]) => b - a);
  const kept = bySize.slice(0, MAX_PARTS).map(([key, codes]) => ({ answer: answerOfKey(key), codes }));
  return {
    parts: kept.sort(({ answer: a }, { answer: b }) => a.black - b.black || a.white - b.white),
    leftOut: bySize.length - kept.length,
    largest: bySize[0]![1],
  };
}
