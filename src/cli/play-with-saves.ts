import { constants } from 'node:os';
import { dataFolder } from '../node/data-folder.ts';
import { nodePlatform } from '../node/platform.ts';
import { openTaskThread } from '../node/task-thread.ts';
import type { Platform } from '../play/platform.ts';
import type { Notation } from '../rules/notation.ts';
import { printable } from '../text/format.ts';
import { explainRecord } from '../text/records.ts';
import { explainTrouble } from '../text/storage.ts';
import { describeSaveFolder } from '../text/terminal/frame.ts';
import { runFullScreen } from './terminal/full-screen.ts';
import type { Stage } from './terminal/stage.ts';
import type { Navigation } from './views/game-view.ts';
import { createNavigation } from './views/navigation.ts';

const SIGNAL_STATUS_BASE = 128;

/** Runs full-screen scenes over the player's saves. Trouble with them is told at once, and again after the game. */
export async function playWithSaves(
  begin: (navigation: Navigation, stage: Stage, platform: Platform) => void,
  chosen?: Notation,
): Promise<void> {
  const folder = dataFolder();
  const troubles = new Set<string>();
  const { runTask, close } = openTaskThread();
  const signal = await runFullScreen((stage) => {
    const platform = nodePlatform(folder, (trouble) => {
      const text = explainTrouble(trouble, explainRecord);
      // A warning lasts until the next key, so each move that is not saved says so again.
      if (!troubles.has(text) || trouble.code === 'cannot-save') stage.warn(text);
      troubles.add(text);
    });
    const threaded = { ...platform, runTask };
    begin(createNavigation(stage, threaded, chosen), stage, threaded);
  }).finally(close);
  if (troubles.size > 0) console.error([...troubles, describeSaveFolder(printable(folder))].join('\n'));
  if (signal) process.exitCode = SIGNAL_STATUS_BASE + constants.signals[signal];
}
