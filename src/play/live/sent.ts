// Whatever a friend sent: a match, a code to crack, a challenge or a review.
import { ID_LENGTH } from '../../games/match/id.ts';
import { readSent, writeAddress, type SentRefusal } from '../../records/invitation.ts';
import { ok, type Result } from '../../rules/result.ts';
import { matchAddress, readMatchCode, type BadMatchCode } from './match-code.ts';

export interface Destination {
  readonly address: string;
  /** The server that a match's link names. */
  readonly server: string | null;
}

/** Every other kind of code is longer than a match's with a symbol too many. */
function looksLikeMatch(text: string): boolean {
  const { length } = text.replace(/[^\p{L}\p{N}]/gu, '');
  return text.includes('#/live') || length <= ID_LENGTH + 1;
}

/** A text that cannot be read is refused as the kind that it looks like. */
export function destinationOf(text: string): Result<Destination, BadMatchCode | SentRefusal> {
  const match = readMatchCode(text);
  if (match.ok) return ok({ address: matchAddress(match.value.id), server: match.value.server });
  const sent = readSent(text);
  if (sent.ok) return ok({ address: writeAddress(sent.value), server: null });
  return looksLikeMatch(text) ? match : sent;
}
