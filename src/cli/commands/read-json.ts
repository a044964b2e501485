import { createReadStream } from 'node:fs';
import { CommandError, describeFileProblem, quotePath } from '../errors.ts';

/** Above the size of the largest strategy, that for 6x10, even as UTF-16. */
const MAX_MEGABYTES = 100;
/** Parsing takes far more memory for each object than its text does. The largest strategy has half as many. */
const MAX_OBJECTS = 5_000_000;

async function readBytes(path: string, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > MAX_MEGABYTES * 2 ** 20) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const problem = describeFileProblem((error as NodeJS.ErrnoException).code);
    throw new CommandError(`Cannot read ${name} (${problem}). Check the path.`);
  }
  if (length > MAX_MEGABYTES * 2 ** 20)
    throw new CommandError(`${name} is too large: the limit is ${MAX_MEGABYTES} MB.`);
  return Buffer.concat(chunks);
}

/** JSON begins with an ASCII character, so UTF-16 shows in the first two bytes with or without a byte order mark. */
export function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function hasTooManyObjects(text: string): boolean {
  const opening = /[[{]/g;
  let objects = 0;
  while (objects <= MAX_OBJECTS && opening.test(text)) objects++;
  return objects > MAX_OBJECTS;
}

/** Reads a file, or standard input for `-`. `name` is what to call it in a message. */
export async function readText(path: string): Promise<{ name: string; text: string }> {
  const name = path === '-' ? 'The input' : quotePath(path);
  return { name, text: decode(await readBytes(path, name)).trim() };
}

export async function readJson(path: string): Promise<unknown> {
  const { name, text } = await readText(path);
  if (!text) throw new CommandError(`${name} is empty. Give the JSON that solve --json prints.`);
  if (hasTooManyObjects(text)) throw new CommandError(`${name} is too large or too deeply nested to be a strategy.`);
  try {
    return JSON.parse(text);
  } catch {
    const problem = text.startsWith('{') ? 'is damaged or cut short: it is not valid JSON' : 'is not JSON';
    throw new CommandError(`${name} ${problem}. Give the whole of what solve --json prints, or --out writes.`);
  }
}
