// What the page says while the computer cracks the player's code.
import type { CrackRefusal, CrackView } from '../../play/crack.ts';
import { MAX_CRACK_ROWS } from '../../records/crack-save.ts';
import { describeCount } from '../coach.ts';
import { describeConflict, introduceCrack } from '../crack.ts';
import { explainFailure } from '../failures.ts';
import { colorNames, sentences } from '../format.ts';
import { explainInput } from '../input-refusals.ts';
import * as messages from '../messages/crack-page.ts';

export function describeTurn({ board, notation, clues, conflict, solvedRow, offer, failure }: CrackView): string {
  if (conflict) return describeConflict(conflict);
  if (solvedRow) return messages.cracked({ guesses: solvedRow });
  if (!offer) return failure ? explainFailure(failure) : messages.thinking();
  const opening = clues.length === 0 ? introduceCrack(board, notation) : describeCount(offer);
  return sentences(opening, messages.myGuess({ colorNames: colorNames(offer.guess, notation) }));
}

export function explainCrack(refusal: CrackRefusal, view: CrackView): string {
  switch (refusal.code) {
    case 'no-guess-yet':
      return messages.waitForGuess();
    case 'too-many-rows':
      return messages.full({ rows: MAX_CRACK_ROWS });
    case 'conflict':
    case 'game-over':
      return describeTurn(view);
    case 'no-such-row':
    case 'nothing-to-undo':
      return messages.rowGone();
    default:
      return explainInput(refusal, view.notation);
  }
}
