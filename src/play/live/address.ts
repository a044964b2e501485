// Reads the options of `#/live`: `match=ID`, with `watch` for a projector; or `game=9`, which makes a match at once.
import * as v from 'valibot';
import { CreateBody } from '../../games/match/schemas.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { parseWholeNumber } from '../../rules/typed-text.ts';
import { readMatchCode, type BadMatchCode } from './match-code.ts';

export type LiveAddress =
  | { readonly kind: 'match'; readonly id: string; readonly watches: boolean }
  | { readonly kind: 'lobby'; readonly wanted?: CreateBody };

export type LiveAddressRefusal =
  | BadMatchCode
  | { readonly code: 'unknown-option'; readonly name: string; readonly known: readonly string[] }
  | { readonly code: 'bad-match-options' };

export function readLiveAddress(options: URLSearchParams): Result<LiveAddress, LiveAddressRefusal> {
  const code = options.get('match');
  const isParty = options.get('game')?.toLowerCase() === 'party';
  const known =
    code === null ? ['game', 'guesses', 'board', 'seconds', ...(isParty ? ['watch'] : [])] : ['match', 'watch'];
  const name = [...options.keys()].find((each) => !known.includes(each));
  if (name !== undefined) return fail({ code: 'unknown-option', name, known });
  if (code !== null) {
    const read = readMatchCode(code);
    return read.ok ? ok({ kind: 'match', id: read.value.id, watches: options.has('watch') }) : read;
  }
  if (String(options) === '') return ok({ kind: 'lobby' });

  const fields = [...options].map(([field, text]) => [field, parseWholeNumber(text) || text.toLowerCase()] as const);
  const wanted = v.safeParse(CreateBody, { ...Object.fromEntries(fields), hostPlays: !options.has('watch') });
  return wanted.success ? ok({ kind: 'lobby', wanted: wanted.output }) : fail({ code: 'bad-match-options' });
}
