import * as v from 'valibot';
import type { Board } from '../rules/board.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isWithinLimits, parseJson, type JsonLimits } from './json.ts';

/** The newest that can be read. Version 2 adds easy marks, over 6 pegs, over 20 guesses and the archive. */
const NEWEST_VERSION = 2;

export type Version = 1 | 2;

export interface RecordLimits extends Required<JsonLimits> {
  /** In characters. */
  readonly length: number;
}

/** Over a thousand times the size of a real save. Our densest JSON has a part for every 24 characters. */
export const SAVE_LIMITS: RecordLimits = { length: 5_000_000, parts: 250_000, levels: 50 };

/** What is wrong with a damaged record. `rule` is the code with which the game refused. */
export type Damage =
  | { readonly fault: 'tooComplex' | 'notJson' | 'noVersion' | 'unknownSave' | 'wrongDate' | 'noDate' }
  | { readonly fault: 'badConsole' | 'endedEarly' | 'draftOffBoard' | 'rowsOffBoard' }
  | { readonly fault: 'badField'; readonly field: string }
  | { readonly fault: 'badSetup' | 'badDraft'; readonly rule: string }
  | { readonly fault: 'badMove'; readonly move: number; readonly rule: string }
  | { readonly fault: 'moveOfNextGame'; readonly move: number }
  | { readonly fault: 'badGame'; readonly id: string };

export type RecordRefusal =
  | ({ readonly code: 'damaged' } & Damage)
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'not-an-export' }
  | { readonly code: 'too-large'; readonly limit: number };

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A count that grows during play. An absurdly large one is reduced, so that it stays a safe integer as it grows. */
export const Tally = v.pipe(
  Count,
  v.transform((count) => (count > 2e15 ? 1e15 : count)),
);

const Versioned = v.object({ version: v.pipe(Count, v.minValue(1)) });

export function damaged(damage: Damage): Result<never, RecordRefusal> {
  return fail({ code: 'damaged', ...damage });
}

/** Whether a record was refused as beyond use. One of a newer version is sound, and must not be replaced. */
export function isDamaged({ code }: RecordRefusal): boolean {
  return code !== 'newer-version';
}

/** The lowest version that holds a game with these rules, so that an older Code Breaker opens all that it can play. */
export function versionFor(
  rules?: { readonly board: Board; readonly limit?: number; readonly easy?: boolean },
  isLate = false,
): Version {
  // Version 1 would count a day from the archive toward a streak.
  if (isLate) return 2;
  return rules && (rules.easy || rules.board.pegs > 6 || (rules.limit ?? 0) > 20) ? 2 : 1;
}

export function writeRecord(fields: object, version: Version = 1): string {
  return JSON.stringify({ version, ...fields });
}

/** Passes a text that `readRecord` would not refuse for its size. */
export function checkSize(text: string, limits: RecordLimits): Result<string, RecordRefusal> {
  if (text.length > limits.length) return fail({ code: 'too-large', limit: limits.length });
  return isWithinLimits(text, limits) ? ok(text) : damaged({ fault: 'tooComplex' });
}

/** Reads JSON of a known version and shape. */
export function readRecord<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
  limits = SAVE_LIMITS,
): Result<T, RecordRefusal> {
  if (text.length > limits.length) return fail({ code: 'too-large', limit: limits.length });
  const json = parseJson(text, limits);
  if (!json.ok) return damaged({ fault: json.error });
  const data = json.value;
  if (!v.is(Versioned, data)) return damaged({ fault: 'noVersion' });
  if (data.version > NEWEST_VERSION) return fail({ code: 'newer-version', version: data.version });
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success
    ? ok(parsed.output)
    : damaged({ fault: 'badField', field: v.getDotPath(parsed.issues[0]) ?? '' });
}
