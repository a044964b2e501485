import type { MatchRefusal } from '../../games/match/types.ts';

export type ServerRefusal =
  | { readonly code: 'malformed'; readonly field: string | null; readonly problem: string }
  | { readonly code: 'no-token' | 'bad-token' | 'no-such-match' | 'no-such-route' }
  | { readonly code: 'wrong-method'; readonly allow: string }
  | { readonly code: 'too-large' | 'too-many-moves' | 'too-many-streams' | 'match-busy'; readonly limit: number }
  | { readonly code: 'too-fast'; readonly rate: string; readonly seconds: number }
  | { readonly code: 'store-away' | 'unreadable-match' | 'server-fault' };

const STATUS: Record<ServerRefusal['code'], number> = {
  malformed: 400,
  'no-token': 401,
  'bad-token': 403,
  'no-such-match': 404,
  'no-such-route': 404,
  'wrong-method': 405,
  'too-many-moves': 409,
  'too-large': 413,
  'too-fast': 429,
  'too-many-streams': 429,
  'match-busy': 429,
  'unreadable-match': 500,
  'server-fault': 500,
  'store-away': 503,
};
const AGAINST_THE_RULES = 409;

/** Ends a request with `{"refused":…}`. */
export class Refused extends Error {
  readonly refusal: ServerRefusal | MatchRefusal;
  readonly status: number;

  constructor(refusal: ServerRefusal | MatchRefusal) {
    super(refusal.code);
    this.refusal = refusal;
    this.status = (STATUS as Record<string, number>)[refusal.code] ?? AGAINST_THE_RULES;
  }
}
