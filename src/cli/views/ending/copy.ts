import { howToCopy } from '../../../text/messages/terminal-sharing.ts';
import { openReader, READER_WIDTH } from '../../terminal/reader.ts';
import { wrap } from '../../terminal/shapes.ts';
import type { Stage } from '../../terminal/stage.ts';

export function showToCopy(stage: Stage, title: string, paragraphs: readonly string[]): void {
  const lines = paragraphs.flatMap((paragraph) => (paragraph ? wrap(paragraph, READER_WIDTH) : ''));
  openReader(stage, title, () => ({ lines, note: howToCopy() }));
}

/** Shows a text, and prints it again, with no line broken, once the terminal is given back. */
export function offerToCopy(stage: Stage, title: string, paragraphs: readonly string[]): void {
  stage.printLater(paragraphs.join('\n'));
  showToCopy(stage, title, paragraphs);
}
