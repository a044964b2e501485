import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Well past what any game accepts. */
const MAX_LINE_LENGTH = 100_000;

/** `legacyHookDecode` for a stream, which the library lacks. */
async function* decodeStream(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let bytes = Buffer.alloc(0);
  for await (const chunk of input) {
    bytes = Buffer.concat([bytes, chunk]);
    // One byte cannot show a byte order mark, nor hold a line and its end.
    if (!decoder && bytes.length < 2) continue;
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    bytes = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(bytes);
}

/**
 * The lines that are not blank, as they arrive. A huge one is cut short, though not so short that it is accepted:
 * with readline, input that has no line ends would fill the memory.
 */
export async function* inputLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const isFilled = (line: string): boolean => line.trim() !== '';
  let unfinished = '';
  for await (const text of decodeStream(input)) {
    const lines = (unfinished + text).split(/[\r\n]/);
    unfinished = lines.pop()!.slice(0, MAX_LINE_LENGTH);
    yield* lines.filter(isFilled);
  }
  if (isFilled(unfinished)) yield unfinished;
}
