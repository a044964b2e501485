import type { ReadStream, WriteStream } from 'node:tty';

/** The terminal, borrowed for a full-screen game. */
export interface Display {
  take(): void;
  /** Leaves the terminal as it was found. Safe to call twice. */
  giveBack(): void;
  /** Sends only the lines that have changed, and never clears the screen, so nothing flickers. */
  show(lines: readonly string[]): void;
  /** Makes the next `show` send every line. */
  forget(): void;
}

// In order: the alternate screen, the cursor, wrapping at the margin, and bracketed paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

const inOneFrame = (text: string): string => `\x1b[?2026h${text}\x1b[?2026l`;

export function createDisplay(input: ReadStream, output: WriteStream): Display {
  let isTaken = false;
  let shown: readonly string[] = [];
  return {
    take() {
      isTaken = true;
      shown = [];
      input.setRawMode(true);
      output.write(ENTER);
    },
    giveBack() {
      if (!isTaken) return;
      isTaken = false;
      output.write(LEAVE);
      input.setRawMode(false);
    },
    show(lines) {
      if (!isTaken) return;
      const changes = lines.map((line, y) => (line === shown[y] ? '' : `\x1b[${y + 1};1H${line}\x1b[K`)).join('');
      shown = lines;
      if (changes) output.write(inOneFrame(changes));
    },
    forget() {
      shown = [];
    },
  };
}
