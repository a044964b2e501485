import type { KeyPress } from './keyboard.ts';
import type { Page } from './page.ts';

/** A screen that takes keys: a game, a menu, a question. It is redrawn after every key, and a few times a second. */
export interface View {
  page(): Page;
  onKey(key: KeyPress): void;
  /** Without this, pasted text is dropped. It never arrives as keys, so it cannot run commands. */
  onPaste?(text: string): void;
  /** A view is out of sight under another, in a window that is too small, and while suspended. */
  setInView?(isInView: boolean): void;
}

/** A stack of views, of which the top one shows. */
export interface Stage {
  open(view: View): void;
  /** Takes the top view off. */
  close(): void;
  /** Whether a view lies under the top one. */
  canGoBack(): boolean;
  /** For text that is worth copying: it is printed once the terminal is given back. */
  printLater(text: string): void;
  quit(): void;
}
