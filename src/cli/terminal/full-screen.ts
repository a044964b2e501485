import { createDisplay } from './display.ts';
import { listenToKeyboard, type KeyPress } from './keyboard.ts';
import { detectLook } from './look.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from './page.ts';
import type { Stage, View } from './view.ts';
import { fitsPage, windowLines, type WindowSize } from './window.ts';

const REDRAW_MS = 125;
const FLASH_MS = 500;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A serial line reports a size of 0. */
function windowSize(): WindowSize {
  return { columns: process.stdout.columns || PAGE_WIDTH, rows: process.stdout.rows || PAGE_HEIGHT };
}

/**
 * Shows the views that `begin` opens until the player quits, and gives the terminal back however that ends.
 * Resolves to the signal that ended it, if one did.
 */
export function runFullScreen(begin: (stage: Stage) => void): Promise<NodeJS.Signals | null> {
  const { stdin, stdout } = process;
  const look = detectLook(process.env, stdout.getColorDepth(), process.platform);
  const display = createDisplay(stdin, stdout);
  const views: View[] = [];
  const cleanups: (() => void)[] = [];
  const partingTexts = new Set<string>();
  let inView: View | undefined;

  function bringIntoView(view: View | undefined): void {
    if (view === inView) return;
    inView?.setInView?.(false);
    inView = view;
    inView?.setInView?.(true);
  }

  function redraw(): void {
    const view = views.at(-1);
    const size = windowSize();
    bringIntoView(fitsPage(size) ? view : undefined);
    if (view) display.show(windowLines(view.page(), size, look, performance.now() % (2 * FLASH_MS) < FLASH_MS));
  }

  function redrawAll(): void {
    display.forget();
    redraw();
  }

  function suspend(): void {
    if (process.platform === 'win32') return;
    bringIntoView(undefined);
    display.giveBack();
    // The whole group stops, as it would without raw mode. The call returns when the shell resumes us.
    process.kill(0, 'SIGTSTP');
    display.take();
  }

  function listen(emitter: NodeJS.EventEmitter, event: string, listener: (error: Error) => void): void {
    emitter.on(event, listener);
    cleanups.push(() => emitter.off(event, listener));
  }

  return new Promise((resolve, reject) => {
    function end(outcome: NodeJS.Signals | Error | null): void {
      views.length = 0;
      for (const cleanup of cleanups.splice(0)) cleanup();
      try {
        bringIntoView(undefined);
      } finally {
        display.giveBack();
      }
      if (outcome !== 'SIGHUP') for (const text of partingTexts) console.log(text);
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }

    function onKey(key: KeyPress): void {
      if (key.name === 'ctrl-c') end('SIGINT');
      else if (key.name === 'ctrl-d' || (key.name === 'q' && !inView)) end(null);
      else if (key.name === 'ctrl-z') suspend();
      else if (key.name === 'ctrl-l') display.forget();
      else inView?.onKey(key);
      redraw();
    }

    function onPaste(text: string): void {
      inView?.onPaste?.(text);
      redraw();
    }

    begin({
      open: (view) => void views.push(view),
      close: () => void views.pop(),
      canGoBack: () => views.length > 1,
      printLater: (text) => void partingTexts.add(text),
      quit: () => end(null),
    });
    for (const signal of ENDING_SIGNALS) listen(process, signal, () => end(signal));
    listen(process, 'uncaughtException', (error) => end(error instanceof Error ? error : new Error(String(error))));
    listen(process, 'exit', () => display.giveBack());
    listen(stdin, 'end', () => end('SIGHUP'));
    listen(stdout, 'resize', redrawAll);
    const ticker = setInterval(redraw, REDRAW_MS);
    cleanups.push(() => clearInterval(ticker), listenToKeyboard(stdin, { onKey, onPaste }));
    display.take();
    // Outside this executor, an error in the first frame takes the same way out as any other.
    queueMicrotask(redraw);
  });
}
