import type { OptionsRefusal } from '../games/classic/game.ts';
import { explainClassic } from './classic.ts';
import { explainInput, type InputRefusal } from './input-refusals.ts';
import * as messages from './messages/input.ts';

/** Why the options of an address or of a command line are not a game of Classic. */
export function explainClassicOptions(refusal: OptionsRefusal | InputRefusal): string {
  switch (refusal.code) {
    case 'guesses-out-of-range':
      return messages.refuseGuessCount(refusal);
    case 'adversary-has-no-secret':
      return messages.refuseSecretWithAdversary();
    case 'bad-notation':
      return messages.refuseBadNotation();
    case 'bad-deal':
      return messages.refuseBadDeal();
    case 'too-large-for-adversary':
      return explainClassic(refusal);
    default:
      return explainInput(refusal);
  }
}
