import type { Variant } from './matrix.ts';
import type { Seat, Series } from './types.ts';

const COMPUTER_SETUP = [3, 4, 5];

export function newSeries(variant: Variant): Series {
  // A duel is opened by the right player too, who sets the secret for the left.
  const isLeftFirst = variant.players === 1 || (variant.kind === 'codebreaker' && variant.mode === 'duel');
  return {
    scores: { left: 0, right: 0 },
    finished: 0,
    starter: isLeftFirst ? 'left' : 'right',
    stacks: variant.kind === 'nim' && variant.setup === 'computer' ? COMPUTER_SETUP : null,
  };
}

export function afterGame(series: Series, scorer: Seat, points: number, starter: Seat): Series {
  const scores = { ...series.scores, [scorer]: series.scores[scorer] + points };
  return { ...series, scores, finished: series.finished + 1, starter };
}
