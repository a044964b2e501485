// A match's id as people see and type it.
import { readMatchId } from '../../games/match/id.ts';
import { fail, ok, type Result } from '../../rules/result.ts';

export interface BadMatchCode {
  readonly code: 'bad-match-code';
  readonly text: string;
}

export const matchAddress = (id: string): string => `live?match=${id}`;

/** In two halves, to be read aloud. */
export const formatMatchCode = (id: string): string => `${id.slice(0, id.length / 2)}-${id.slice(id.length / 2)}`;

/** Reads a short code in any spelling, or a link, which also names its server. */
export function readMatchCode(text: string): Result<{ id: string; server: string | null }, BadMatchCode> {
  const [, server = null, inLink] =
    /(?:(https?:\/\/[^\s#]+))?#\/live\?(?:\S*&)?match=([\w-]+)/i.exec(text.slice(0, 2000)) ?? [];
  const id = readMatchId(inLink ?? text);
  try {
    if (id !== null) return ok({ id, server: server && new URL('.', server).href });
  } catch {
    // The server's part is no address.
  }
  return fail({ code: 'bad-match-code', text });
}
