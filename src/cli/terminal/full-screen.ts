import { createDisplay } from './display.ts';
import { listenToKeyboard, type KeyPress } from './keyboard.ts';
import { detectLook } from './look.ts';
import { fitsPage, PAGE_HEIGHT, PAGE_WIDTH, windowLines, type WindowSize } from './page.ts';
import { createStage, type Stage } from './stage.ts';

/** For the timer and for what flashes, which change with no word from a controller. */
const REDRAW_MS = 125;
const FLASH_MS = 500;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A serial line reports a size of 0. */
function windowSize(): WindowSize {
  return { columns: process.stdout.columns || PAGE_WIDTH, rows: process.stdout.rows || PAGE_HEIGHT };
}

/**
 * Shows the scenes that `begin` opens until the player quits, and gives the terminal back however that ends.
 * Resolves to the signal that ended it, if one did.
 */
export function runFullScreen(begin: (stage: Stage) => void): Promise<NodeJS.Signals | null> {
  const { stdin, stdout } = process;
  const look = detectLook(process.env, stdout.getColorDepth(), process.platform);
  const display = createDisplay(stdin, stdout);
  const cleanups: (() => void)[] = [];
  let hasEnded = false;
  let isRedrawDue = false;

  function listen(emitter: NodeJS.EventEmitter, event: string, listener: (error: Error) => void): void {
    emitter.on(event, listener);
    cleanups.push(() => emitter.off(event, listener));
  }

  return new Promise((resolve, reject) => {
    const stage = createStage(redrawSoon, () => end(null));

    function redraw(): void {
      isRedrawDue = false;
      if (hasEnded) return;
      const size = windowSize();
      stage.setVisible(fitsPage(size));
      const page = stage.page();
      if (page) display.show(windowLines(page, size, look, performance.now() % (2 * FLASH_MS) < FLASH_MS));
    }

    /** One frame for all the changes that come together. */
    function redrawSoon(): void {
      if (!isRedrawDue) queueMicrotask(redraw);
      isRedrawDue = true;
    }

    function redrawAll(): void {
      display.forget();
      redraw();
    }

    function suspend(): void {
      if (process.platform === 'win32') return;
      stage.setVisible(false);
      display.giveBack();
      // The whole group stops, as it would without raw mode. The call returns when the shell resumes us.
      process.kill(0, 'SIGTSTP');
      display.take();
      redraw();
    }

    function end(outcome: NodeJS.Signals | Error | null): void {
      if (hasEnded) return;
      hasEnded = true;
      for (const cleanup of cleanups) cleanup();
      try {
        stage.setVisible(false);
      } finally {
        display.giveBack();
      }
      if (outcome !== 'SIGHUP') for (const text of stage.partingTexts.values()) console.log(text);
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }

    function onKey(key: KeyPress): void {
      if (key.name === 'ctrl-c') end('SIGINT');
      else if (key.name === 'ctrl-d') end(null);
      else if (key.name === 'ctrl-z') suspend();
      else if (key.name === 'ctrl-l') redrawAll();
      else stage.onKey(key);
      redrawSoon();
    }

    function onPaste(text: string): void {
      stage.onPaste(text);
      redrawSoon();
    }

    begin(stage);
    for (const signal of ENDING_SIGNALS) listen(process, signal, () => end(signal));
    listen(process, 'uncaughtException', (error) => end(error instanceof Error ? error : new Error(String(error))));
    listen(process, 'exit', () => display.giveBack());
    listen(stdin, 'end', () => end('SIGHUP'));
    listen(stdout, 'resize', redrawAll);
    const ticker = setInterval(redraw, REDRAW_MS);
    cleanups.push(() => clearInterval(ticker), listenToKeyboard(stdin, { onKey, onPaste }));
    display.take();
    // Outside this executor, an error in the first frame takes the same way out as any other.
    redrawSoon();
  });
}
