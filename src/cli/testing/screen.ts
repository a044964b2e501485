import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { windowLines } from '../terminal/page.ts';
import { createStage } from '../terminal/stage.ts';
import { createNavigation } from '../views/navigation.ts';

/** What a terminal sends. */
export const KEY = {
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  pageDown: '\x1b[6~',
};

const NAMES = new Map(
  Object.entries(KEY).map(([name, sent]) => [sent, name.replace(/^(?=up|down|left|right)/, 'arrow').toLowerCase()]),
);

/** The full-screen views with no process and no terminal, without color. `begin` opens the first. */
export function openScreen(begin, platform = memoryPlatform()) {
  const stage = createStage(
    () => {},
    () => {},
  );
  let running = 0;
  function runTask(...task) {
    running++;
    return platform.runTask(...task).finally(() => running--);
  }
  const counting = { ...platform, runTask };
  begin(createNavigation(stage, counting), stage, counting);

  async function finishTasks() {
    do await setImmediate();
    while (running > 0);
  }

  function text(rows = 24) {
    const lines = windowLines(stage.page(), { columns: 80, rows }, { colors: 0, isUnicode: true }, true);
    return stripVTControlCharacters(lines.join('\n'));
  }

  /** Returns the screen, which must match `wanted`. A key that follows itself in `keys` may be held. */
  async function press(keys, wanted = '') {
    await finishTasks();
    let previous;
    for (const sent of keys.match(/\p{Cc}\[\d?[A-D~]|./gsu) ?? []) {
      stage.onKey({ name: NAMES.get(sent) ?? sent, mayBeKeyRepeat: sent === previous });
      previous = sent;
      await finishTasks();
    }
    const shown = text();
    expect(shown).toMatch(wanted);
    return shown;
  }

  return { stage, text, press };
}
