import * as v from 'valibot';
import { fail, ok, type Result } from '../rules/result.ts';
import { isModestJson } from './json-shape.ts';

export const FORMAT_VERSION = 1;

/** Over a thousand times the size of a real save. */
export const MAX_SAVE_LENGTH = 5_000_000;

/** Our densest JSON, the moves of Nim, has an object for every 33 characters. */
const CHARACTERS_PER_PART = 20;

export type RecordRefusal =
  | { readonly code: 'damaged'; readonly detail: string }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'not-an-export' }
  | { readonly code: 'too-large'; readonly limit: number };

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A count that play adds to. One that no play could reach is cut down, so that it cannot outgrow a safe integer. */
export const Tally = v.pipe(
  Count,
  v.transform((count) => (count > 2e15 ? 1e15 : count)),
);

export function damaged(detail: string): Result<never, RecordRefusal> {
  return fail({ code: 'damaged', detail });
}

export function writeRecord(fields: object): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...fields });
}

/** Reads JSON of a known version and shape. */
export function readRecord<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
  limit = MAX_SAVE_LENGTH,
): Result<T, RecordRefusal> {
  if (text.length > limit) return fail({ code: 'too-large', limit });
  if (!isModestJson(text, limit / CHARACTERS_PER_PART)) return damaged('it has too many parts, or too many levels');
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return damaged('it is not complete JSON');
  }
  if (!v.is(v.object({ version: Count }), data) || data.version < 1) return damaged('it has no format version');
  if (data.version > FORMAT_VERSION) return fail({ code: 'newer-version', version: data.version });
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : damaged(`${v.getDotPath(parsed.issues[0])} is missing or wrong`);
}
