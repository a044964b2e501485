// What a request says: its caller, its token, its match and its body.
import { hash, randomBytes, randomInt } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { ID_LENGTH, ID_SYMBOLS, readMatchId } from '../../games/match/id.ts';
import { MAX_BODY_BYTES, networkOf } from './limits.ts';
import { Refused } from './refusals.ts';

export const newId = (): string =>
  Array.from({ length: ID_LENGTH }, () => ID_SYMBOLS[randomInt(ID_SYMBOLS.length)]).join('');

export function parseId(text: string): string {
  const id = readMatchId(text);
  if (id === null) throw new Refused({ code: 'no-such-match' });
  return id;
}

/** 128 bits, for a token or a seed. */
export const newSecret = (): string => randomBytes(16).toString('hex');

export const hashOf = (token: string): string => hash('sha256', token, 'base64url');

/** The hash of the request's token. Null if it has none. */
export function tokenOf({ headers: { authorization } }: IncomingMessage): string | null {
  // A proxy that asks for a password leaves its own header on a spectator's requests.
  if (authorization === undefined || /^basic /i.test(authorization)) return null;
  const token = /^bearer +(\S+)$/i.exec(authorization)?.[1];
  if (token === undefined) throw new Refused({ code: 'no-token' });
  return hashOf(token);
}

/** A proxy adds the address that it saw to the end of the header. What comes before is the caller's own claim. */
export function callerOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
  return networkOf(forwarded.at(-1)?.trim() || (socket.remoteAddress ?? ''));
}

const malformed = (field: string | null, problem: string): Refused =>
  new Refused({ code: 'malformed', field, problem });

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuseSize = (): void => reject(new Refused({ code: 'too-large', limit: MAX_BODY_BYTES }));
    const refuseCut = (): void => reject(malformed(null, 'The body was cut short'));
    if (request.destroyed) return refuseCut();
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return refuseSize();
    request
      .on('data', (chunk: Buffer) => ((size += chunk.length) > MAX_BODY_BYTES ? refuseSize() : chunks.push(chunk)))
      .on('end', () => resolve(Buffer.concat(chunks)))
      .on('error', refuseCut);
  });
}

/** It drops a byte order mark. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Any content type is read as JSON, so that `curl -d` is enough. No body is an empty object. */
export async function readBody<T>(request: IncomingMessage, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const bytes = await readBytes(request);
  let data: unknown;
  try {
    data = JSON.parse(utf8.decode(bytes) || '{}');
  } catch {
    throw malformed(null, 'The body is not JSON in UTF-8');
  }
  if (Array.isArray(data)) throw malformed(null, 'The body is a list, not an object');
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw malformed(v.getDotPath(parsed.issues[0]), parsed.issues[0].message);
}
