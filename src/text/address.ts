import type { AddressRefusal } from '../play/saves/address-options.ts';
import { list, quote } from './format.ts';
import * as messages from './messages/address.ts';

/** `explainValue` is for a value that the game itself refused. It is passed in so that a page loads only its own. */
export function explainAddress<Other extends { readonly code: string }>(
  refusal: AddressRefusal | NoInfer<Other>,
  explainValue: (refusal: Other) => string,
): string {
  const own = refusal as AddressRefusal;
  switch (own.code) {
    case 'too-many-options':
      return messages.tooManyOptions(own);
    case 'unknown-option':
      return messages.unknownOption({ name: quote(own.name), known: list(own.known, 'or') });
    case 'repeated-option':
      return messages.repeatedOption({ name: quote(own.name) });
    case 'level-and-board':
      return messages.levelAndBoard();
    case 'no-such-copy':
      return messages.noSuchCopy();
    case 'no-such-game':
      return messages.noSuchGame({ game: quote(own.text), games: own.games });
    default:
      return explainValue(refusal as Other);
  }
}
