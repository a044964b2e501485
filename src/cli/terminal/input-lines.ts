/** Well past what any game accepts. */
const LONGEST_KEPT = 100_000;

/** Windows PowerShell and Notepad save UTF-16, which begins with one of these bytes. No UTF-8 text does. */
const ENCODING_BY_FIRST_BYTE = new Map([
  [0xff, 'utf-16le'],
  [0xfe, 'utf-16be'],
]);

/**
 * The lines that are not blank, as they arrive. A huge one is cut short, though not so short that it is accepted:
 * with readline, input that has no line ends would fill the memory.
 */
export async function* inputLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const isFilled = (line: string): boolean => line.trim() !== '';
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  for await (const chunk of input) {
    decoder ??= new TextDecoder(ENCODING_BY_FIRST_BYTE.get(chunk[0]!));
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    unfinished = lines.pop()!.slice(0, LONGEST_KEPT);
    yield* lines.filter(isFilled);
  }
  if (isFilled(unfinished)) yield unfinished;
}
