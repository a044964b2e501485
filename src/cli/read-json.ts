import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseJson } from '../records/json.ts';
import { MEGABYTE } from '../solver/memory-layout.ts';
import { sentences } from '../text/format.ts';
import * as messages from '../text/messages/terminal-files.ts';
import { CommandError, describeFileProblem, quotePath } from './errors.ts';

/** Above the size of the largest strategy, that for 6x10, even as UTF-16. */
const MAX_STRATEGY_BYTES = 100 * MEGABYTE;
/** The largest strategy has half as many. */
const STRATEGY_LIMITS = { parts: 5_000_000 };

/** What a message calls the file. */
export const nameFile = (path: string): { isInput: boolean; file: string } => ({
  isInput: path === '-',
  file: quotePath(path),
});

/** Reads a file, or standard input for `-`. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const problem = describeFileProblem((error as NodeJS.ErrnoException).code);
    throw new CommandError(messages.cannotRead({ ...nameFile(path), problem }));
  }
  if (length > maxBytes) {
    throw new CommandError(messages.tooLarge({ ...nameFile(path), megabytes: Math.floor(maxBytes / MEGABYTE) }));
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

/** Reads what should be a strategy. */
export async function readJson(path: string): Promise<unknown> {
  const text = await readText(path, MAX_STRATEGY_BYTES);
  const json = parseJson(text, STRATEGY_LIMITS);
  if (json.ok) return json.value;
  const name = nameFile(path);
  if (json.error === 'tooComplex') throw new CommandError(messages.tooComplexForStrategy(name));
  const first = text.trimStart()[0];
  if (!first) throw new CommandError(sentences(messages.empty(name), messages.giveStrategy()));
  const problem = first === '{' ? messages.cutShort(name) : messages.notJson(name);
  throw new CommandError(sentences(problem, messages.giveWholeStrategy()));
}
