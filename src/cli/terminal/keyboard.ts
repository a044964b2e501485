import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';
import { MAX_TYPED_LENGTH } from '../../rules/typed-text.ts';

export interface KeyPress {
  /** As in a browser's KeyboardEvent, in lower case: `a`, `enter`, `arrowup`. With Control: `ctrl-c`. */
  readonly name: string;
  /** A terminal reports no releases, so this is the same key again, soon enough to be auto-repeat. */
  readonly mayBeKeyRepeat: boolean;
}

export interface KeyboardListener {
  onKey(key: KeyPress): void;
  onPaste(text: string): void;
}

/** Just above the longest usual wait before a key repeats, which is X11's 660 ms. */
export const REPEAT_WINDOW_MS = 700;

/** How long a lone Escape waits to see whether it begins a sequence. */
const ESCAPE_TIMEOUT_MS = 60;

const BROWSER_NAMES = new Map([
  ['return', 'enter'],
  ['space', ' '],
  ...['up', 'down', 'left', 'right'].map((arrow) => [arrow, `arrow${arrow}`] as const),
]);

function nameKey({ name, sequence = '', ctrl, meta }: Key): string {
  if (name === 'escape') return name;
  // NFKC turns the full-width digits of an input method into plain ones.
  const base = name ? (BROWSER_NAMES.get(name) ?? name) : sequence.normalize('NFKC').toLowerCase();
  return (ctrl ? 'ctrl-' : meta ? 'alt-' : '') + base;
}

/** Decodes keys and bracketed pastes. Returns the function that stops it. */
export function listenToKeyboard(
  input: Readable,
  listener: KeyboardListener,
  now = () => performance.now(),
): () => void {
  let arrivedAt = 0;
  let previous = { name: '', arrivedAt };
  let pasted: string | null = null;

  // Keys are timed as they arrive, so that a slow save between two of them cannot pass for a release.
  const onData = (): void => void (arrivedAt = now());

  function onKeypress(_: string | undefined, key: Key): void {
    const name = nameKey(key);
    if (name === 'paste-start') {
      pasted = '';
    } else if (name === 'paste-end') {
      listener.onPaste(pasted ?? '');
      pasted = null;
      // No key was held through a paste.
      previous = { name, arrivedAt };
    } else if (pasted !== null && name !== 'ctrl-c') {
      if (pasted.length <= MAX_TYPED_LENGTH) pasted += key.sequence;
    } else {
      const mayBeKeyRepeat = name === previous.name && arrivedAt - previous.arrivedAt < REPEAT_WINDOW_MS;
      previous = { name, arrivedAt };
      listener.onKey({ name, mayBeKeyRepeat });
    }
  }

  // The decoder takes its timeout only from a readline interface.
  emitKeypressEvents(input, createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_TIMEOUT_MS }));
  input.on('data', onData).on('keypress', onKeypress);
  return () => void input.off('data', onData).off('keypress', onKeypress).pause();
}

/** How many lines down a key moves in a list: none if it is not a key for that. */
function scrollStep(key: string, page: number): number {
  const steps = { arrowup: -1, arrowdown: 1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity };
  return new Map(Object.entries(steps)).get(key) ?? 0;
}

/** The first line to show after a key, of so many lines in a window of this height. */
export function scroll(top: number, key: string, height: number, lines: number): number {
  return Math.max(0, Math.min(top + scrollStep(key, height), lines - height));
}

/** The index that a key moves to in a list of this length. */
export function stepThrough(index: number, key: string, length: number): number {
  return Math.max(0, Math.min(index + scrollStep(key, 8), length - 1));
}
