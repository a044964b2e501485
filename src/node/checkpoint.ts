// A checkpoint is the table's entries for large sets. A search that finds them there skips the work behind them.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { parseJson } from '../records/json.ts';
import { formatBoard } from '../rules/board.ts';
import type { EngineSetup } from '../solver/engine.ts';
import { MEGABYTE } from '../solver/memory-layout.ts';
import type { Objective, SavedObjective } from '../solver/objective.ts';
import { writeUserFile } from './write-file.ts';

export type CheckpointRefusal =
  | { readonly code: 'checkpoint-unusable'; readonly reason: string }
  | { readonly code: 'not-a-checkpoint' }
  | { readonly code: 'checkpoint-damaged' }
  | { readonly code: 'checkpoint-version'; readonly version: string }
  | { readonly code: 'checkpoint-objective'; readonly objective: SavedObjective }
  | { readonly code: 'checkpoint-keys'; readonly keys: number }
  | {
      readonly code: 'checkpoint-board';
      readonly board: string;
      readonly repeats: boolean;
      readonly possibleOnly: boolean;
    };

const KIND = 'codebreaker-checkpoint';
/** Changes only with the table's entries or keys, and not with the package's version: an update must not lose a search. */
const VERSION = '0.1.0/2';
/** Version 1 had the same entries, and knew one objective and one set of keys. */
const VERSION_1 = '0.1.0/1';
const IMPLIED_BY_1 = { objective: { minimize: 'total', maxGuesses: null }, keys: 0 };
/** Above the size of a checkpoint with every slot in use. */
const MAX_BYTES = 16 * MEGABYTE;
/** A checkpoint is one flat object. The rest is room for fields of later versions. */
const JSON_LIMITS = { parts: 10_000 };
const ENTRY_WORDS = 4;
/** An entry is saved after the place that it had. */
const RECORD_WORDS = 1 + ENTRY_WORDS;

const HeaderSchema = v.looseObject({ kind: v.literal(KIND), version: v.string() });
const BodySchema = v.object({
  board: v.string(),
  repeats: v.boolean(),
  possibleOnly: v.boolean(),
  objective: v.object({ minimize: v.picklist(['total', 'worst']), maxGuesses: v.nullable(v.number()) }),
  keys: v.number(),
  entries: v.string(),
  sha256: v.string(),
});

type Body = Omit<v.InferOutput<typeof BodySchema>, 'sha256'>;

function digestOf({ board, repeats, possibleOnly, objective, keys, entries }: Body, version = VERSION): string {
  const since2 = version === VERSION_1 ? [] : [objective.minimize, objective.maxGuesses, keys];
  return createHash('sha256')
    .update([board, repeats, possibleOnly, ...since2, entries].join(' '))
    .digest('hex');
}

function wordsOf({ memory, layout }: EngineSetup): Uint32Array {
  return new Uint32Array(memory.buffer, layout.largeSets.start, layout.largeSets.bytes / 4);
}

function unusable(error: unknown): CheckpointRefusal {
  return { code: 'checkpoint-unusable', reason: (error as NodeJS.ErrnoException).code ?? String(error) };
}

/** Other threads may go on writing: an entry that is copied half-written matches no key. */
export function saveCheckpoint(
  path: string,
  setup: EngineSetup,
  { minimize, maxGuesses }: Objective,
): CheckpointRefusal | null {
  const words = wordsOf(setup);
  const records: number[] = [];
  for (let place = 0; place < words.length; place += ENTRY_WORDS) {
    if (words[place] !== 0) records.push(place, ...words.subarray(place, place + ENTRY_WORDS));
  }
  const entries = Buffer.from(new Uint32Array(records).buffer).toString('base64');
  const { board, possibleOnly, keys = 0 } = setup;
  const objective = { minimize, maxGuesses };
  const body = { board: formatBoard(board), repeats: board.repeats, possibleOnly, objective, keys, entries };
  try {
    writeUserFile(path, JSON.stringify({ kind: KIND, version: VERSION, ...body, sha256: digestOf(body) }));
    return null;
  } catch (error) {
    return unusable(error);
  }
}

function restore(text: string, setup: EngineSetup, wanted: Objective): CheckpointRefusal | null {
  const parsed = parseJson(text, JSON_LIMITS);
  if (!parsed.ok) return { code: text.includes(KIND) ? 'checkpoint-damaged' : 'not-a-checkpoint' };
  if (!v.is(HeaderSchema, parsed.value)) return { code: 'not-a-checkpoint' };
  const { version } = parsed.value;
  if (version !== VERSION && version !== VERSION_1) return { code: 'checkpoint-version', version };
  const json: unknown = { ...parsed.value, ...(version === VERSION_1 && IMPLIED_BY_1) };
  if (!v.is(BodySchema, json) || json.sha256 !== digestOf(json, version)) return { code: 'checkpoint-damaged' };
  const { board, repeats, possibleOnly, objective, keys } = json;
  if (board !== formatBoard(setup.board) || repeats !== setup.board.repeats || possibleOnly !== setup.possibleOnly) {
    return { code: 'checkpoint-board', board, repeats, possibleOnly };
  }
  if (objective.minimize !== wanted.minimize || objective.maxGuesses !== wanted.maxGuesses) {
    return { code: 'checkpoint-objective', objective };
  }
  if (keys !== (setup.keys ?? 0)) return { code: 'checkpoint-keys', keys };
  const records = new Uint32Array(new Uint8Array(Buffer.from(json.entries, 'base64')).buffer);
  const words = wordsOf(setup);
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    words.set(records.subarray(at + 1, at + RECORD_WORDS), records[at]);
  }
  return null;
}

/** Fills the table from the file. One that is missing or empty is a fresh start. */
export function loadCheckpoint(path: string, setup: EngineSetup, objective: Objective): CheckpointRefusal | null {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile() || stats.size > MAX_BYTES) return { code: 'not-a-checkpoint' };
    return stats.size === 0 ? null : restore(legacyHookDecode(readFileSync(path)), setup, objective);
  } catch (error) {
    return unusable(error);
  }
}
