import { STRATEGY_NAMES } from '../solver/limits.ts';
import type { SolveRefusal } from '../solver/solve.ts';
import type { VerifyRefusal } from '../solver/verify.ts';
import { explainInput } from './input-refusals.ts';
import { quote } from './quote.ts';
import { count, countGuesses, list } from './format.ts';

const FIELDS: Readonly<Record<string, string>> = {
  board: 'text such as "4x6"',
  repeats: 'true or false',
  possibleOnly: 'true or false',
  clues: 'a list such as ["1122:1,2"]',
  tree: 'an object with "guess" and "next"',
};

const SHOWN_CLUES = 8;

function placeInTree(path: readonly string[]): string {
  if (path.length === 0) return 'at the top of the tree';
  return `after ${path.length > SHOWN_CLUES ? '... ' : ''}${path.slice(-SHOWN_CLUES).join(' ')}`;
}

export function explainSolver(refusal: SolveRefusal | VerifyRefusal): string {
  switch (refusal.code) {
    case 'refused-clue':
      return `clue ${refusal.number}: ${explainInput(refusal.cause)}`;
    case 'too-many-clues':
      return `That is too many clues: the limit is ${refusal.limit}.`;
    case 'already-won':
      return `The clue ${refusal.clue} wins the game, so nothing is left to solve. Leave it out.`;
    case 'clues-conflict':
      return 'No secret fits all the clues. Check their marks.';
    case 'bad-strategy':
      return `${quote(refusal.text)} is not a strategy. Choose ${list(STRATEGY_NAMES, 'or')}.`;
    case 'bad-seconds':
      return 'A time limit is a number of seconds, 0 or more.';
    case 'too-large': {
      const cures = [
        ...(refusal.fitsWithTimeLimit ? ['add --time for the best found in that time'] : []),
        `use --strategy ${list(refusal.alternatives, 'or')}`,
        'or give clues that leave fewer',
      ];
      return `${refusal.strategy} cannot take ${count(refusal.codes, 'possible secret')} on this board: ${cures.join('; ')}.`;
    }
    case 'bad-field':
      return refusal.field === null
        ? 'This is not a strategy. Give the JSON object that solve --json prints.'
        : `The strategy needs "${refusal.field}" to be ${FIELDS[refusal.field]}. Give the JSON that solve --json prints.`;
    case 'bad-node':
      return `The strategy is damaged ${placeInTree(refusal.path)}: a node has text in "guess" and an object in "next".`;
    case 'bad-guess':
      return `The guess ${placeInTree(refusal.path)} is not legal. ${explainInput(refusal.cause)}`;
    case 'too-deep':
      return `The tree is nested too deeply: the limit is ${countGuesses(refusal.limit)} for one secret.`;
    case 'impossible-guess':
      return `The strategy is marked possibleOnly, but its guess ${refusal.guess} ${placeInTree(refusal.path)} cannot be the secret.`;
    case 'secret-missed':
      return `The strategy never finds ${refusal.secret}: it has no guess ${placeInTree(refusal.path)}.`;
    default:
      return explainInput(refusal);
  }
}
