import { constants } from 'node:os';
import { dataFolder } from '../../node/file-store.ts';
import { nodePlatform } from '../../node/platform.ts';
import type { Platform } from '../../play/platform.ts';
import { explainTrouble } from '../../text/storage.ts';
import { describeSaveFolder } from '../../text/terminal/frame.ts';
import { printable } from '../../text/format.ts';
import { createPlaces } from './places.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import type { Places } from '../terminal/places.ts';
import type { Stage, View } from '../terminal/view.ts';

const SIGNAL_STATUS_BASE = 128;

/** Runs full-screen views over the player's saves. Trouble with them is told at once, and again after the game. */
export async function playWithSaves(begin: (stage: Stage, platform: Platform, places: Places) => void): Promise<void> {
  const folder = dataFolder();
  const troubles = new Set<string>();
  let unread: string | null = null;
  const platform = nodePlatform(folder, (trouble) => {
    const text = explainTrouble(trouble);
    if (!troubles.has(text)) unread = text;
    troubles.add(text);
  });

  const withTrouble = (view: View): View => ({
    ...view,
    page() {
      const page = view.page();
      return unread ? { ...page, messages: [{ text: unread, tone: 'bad' }, ...page.messages] } : page;
    },
    onKey(key) {
      unread = null;
      view.onKey(key);
    },
  });

  const signal = await runFullScreen((bare) => {
    const stage: Stage = { ...bare, open: (view) => bare.open(withTrouble(view)) };
    begin(stage, platform, createPlaces(stage, platform));
  });
  if (troubles.size > 0) console.error([...troubles, describeSaveFolder(printable(folder))].join('\n'));
  if (signal) process.exitCode = SIGNAL_STATUS_BASE + constants.signals[signal];
}
