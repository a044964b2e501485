import type { NimAdvice, NimMistake } from '../coach/types.ts';
import type { NimMove } from '../rules/nim.ts';
import { count, list } from './format.ts';

function nameMove({ stack, take }: NimMove): string {
  return `${take} from stack ${stack}`;
}

function explainSum({ winning, columns, sumBits }: NimAdvice): string {
  if (columns.length === 1) return 'Only single objects are left. Whoever leaves an even number of them wins.';
  const method = `Split each stack into ${list(columns.map((column) => `${column}s`))}.`;
  if (!winning) return `${method} They all pair up, and any move breaks a pair.`;
  const odd = columns.filter((_, index) => sumBits[index]).map((column) => `the ${column}s`);
  return `${method} A winning move leaves them all in pairs. Now ${list(odd)} do not pair up.`;
}

function explainEnding({ stacks, ending }: NimAdvice): string {
  const rule = 'Whoever takes the last object loses, so';
  if (ending === null) {
    return `${rule} the ending differs: when only one stack has more than 1, leave an odd number of single objects.`;
  }
  const singles = count(stacks.filter((size) => size === 1).length, 'single object is', 'single objects are');
  const now = ending === 'singles' ? `${singles} left.` : 'Only one stack has more than 1, so you can do that now.';
  return `${rule} forget pairs: leave an odd number of single objects, and nothing else. ${now}`;
}

/** The verdict and the winning moves come first, and then the reasons. */
export function describeNimAdvice(advice: NimAdvice): string[] {
  const { stacks, misere, winning, moves, ending } = advice;
  if (stacks.every((size) => size === 0)) return ['No objects are left.'];
  return [
    winning
      ? `You can win: take ${list(moves.map(nameMove), 'or')}.`
      : 'No move wins against perfect play. Take a little, and hope for a slip.',
    ...(ending === null ? [explainSum(advice)] : []),
    ...(misere ? [explainEnding(advice)] : []),
  ];
}

/** `playerName` starts the sentence: `You`, or `Left player`. */
export function describeNimMistake(mistake: NimMistake | null, playerName: string): string {
  if (!mistake) return `${playerName} never threw a win away.`;
  const { number, stacks, move, better } = mistake;
  return (
    `${playerName} threw the win away on move ${number}, taking ${nameMove(move)} when the stacks were ` +
    `${stacks.join(', ')}. Taking ${nameMove(better)} would have won.`
  );
}
