import { howToCopy } from '../../../text/messages/terminal-sharing.ts';
import { openReader, READER_WIDTH } from '../../terminal/reader.ts';
import { wrap } from '../../terminal/shapes.ts';
import type { Stage } from '../../terminal/stage.ts';

const CONTINUED = ' \\';

/** A command is broken as a shell would have it, so that its lines can be pasted together. */
function breakLines(paragraph: string): string[] {
  if (!paragraph.startsWith('codebreaker ')) return wrap(paragraph, READER_WIDTH);
  const lines = wrap(paragraph, READER_WIDTH - CONTINUED.length);
  return lines.map((line, n) => (n < lines.length - 1 ? line + CONTINUED : line));
}

export function showToCopy(stage: Stage, title: string, paragraphs: readonly string[]): void {
  const lines = paragraphs.flatMap((paragraph) => (paragraph ? breakLines(paragraph) : ''));
  openReader(stage, title, () => ({ lines, note: howToCopy() }));
}

/** Shows a text, and prints it again, with no line broken, once the terminal is given back. */
export function offerToCopy(stage: Stage, title: string, paragraphs: readonly string[]): void {
  stage.printLater(paragraphs.join('\n'));
  showToCopy(stage, title, paragraphs);
}
