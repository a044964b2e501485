// A stack of scenes, of which the top one shows. What every scene needs alike is done here, once.
import type { Controller, VisibilityAction } from '../../play/controller.ts';
import { questionLegend } from '../../text/terminal/frame.ts';
import type { KeyboardListener, KeyPress } from './keyboard.ts';
import type { Page } from './page.ts';

/** A screen that takes keys: a game, a menu, a review. */
export interface Scene {
  /** Its changes are drawn, and it is told when it is out of sight. */
  readonly controller?: Controller<unknown, VisibilityAction, unknown, unknown>;
  page(): Page;
  onKey(key: KeyPress): void;
  /** Without this, pasted text is dropped. It never arrives as keys, so it cannot run commands. */
  onPaste?(text: string): void;
}

export interface Stage {
  open(scene: Scene): void;
  /** Takes the top scene off. */
  close(): void;
  /** Whether a scene lies under the top one. */
  canGoBack(): boolean;
  /** Shown over any scene, until the next key. */
  warn(text: string): void;
  /** For text that is worth copying: it is printed once the terminal is given back. It replaces one of its `key`. */
  printLater(text: string, key?: string): void;
  quit(): void;
}

/** The stage as the terminal sees it. */
export interface ShownStage extends Stage, KeyboardListener {
  page(): Page | undefined;
  /** Nothing is in sight in a window that is too small, while the program is suspended, and once it ends. */
  setVisible(isVisible: boolean): void;
  readonly partingTexts: ReadonlyMap<string, string>;
}

export function createStage(onChange: () => void, quit: () => void): ShownStage {
  const scenes: Scene[] = [];
  const outOfView = new WeakSet<Scene>();
  const partingTexts = new Map<string, string>();
  let isVisible = true;
  let warning: string | null = null;
  /** Whether the last key brought another scene, or raised or answered a question. */
  let hasTurned = false;

  function setInView(scene: Scene, isInView: boolean): void {
    if (outOfView.has(scene) !== isInView) return;
    outOfView[isInView ? 'delete' : 'add'](scene);
    scene.controller?.send({ type: 'in-view', isInView });
  }

  const tellScenes = (): void => scenes.forEach((scene) => setInView(scene, isVisible && scene === scenes.at(-1)));

  function onKey(key: KeyPress): void {
    const { name } = key;
    const scene = scenes.at(-1);
    if (!scene || !isVisible) return name === 'q' ? quit() : undefined;
    // The second of a double press must not act in what the first one brought. Escape only ever goes back.
    if (hasTurned && key.mayBeKeyRepeat && name !== 'escape') return;
    warning = null;
    const { question } = scene.page();
    if (!question) scene.onKey(key);
    else if (name === 'q') quit();
    else if (name === 'y') question.reply({ type: 'confirm' });
    else if (name === 'n' || name === 'escape') question.reply({ type: 'cancel' });
    hasTurned = scene !== scenes.at(-1) || Boolean(question) !== Boolean(scene.page().question);
  }

  return {
    open(scene) {
      scenes.push(scene);
      scene.controller?.subscribe(onChange);
      tellScenes();
    },
    close() {
      setInView(scenes.pop()!, false);
      tellScenes();
    },
    canGoBack: () => scenes.length > 1,
    warn: (text) => void (warning = text),
    printLater: (text, key = text) => void partingTexts.set(key, text),
    quit,
    partingTexts,
    onKey,
    onPaste(text) {
      const scene = scenes.at(-1);
      if (isVisible && !scene?.page().question) scene?.onPaste?.(text);
    },
    setVisible(next) {
      isVisible = next;
      tellScenes();
    },
    page() {
      const page = scenes.at(-1)?.page();
      if (page?.question)
        return { ...page, messages: [{ text: page.question.text, tone: 'question' }], legend: questionLegend() };
      return page && warning ? { ...page, messages: [{ text: warning, tone: 'bad' }, ...page.messages] } : page;
    },
  };
}
