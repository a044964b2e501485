import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { openSettings } from '../../play/settings.ts';
import type { Settings } from '../../records/settings.ts';
import { DEFAULT_NOTATION, type Notation } from '../../rules/notation.ts';
import { appValue } from './app-value.ts';
import { platform, watchSaves } from './platform.ts';

const controller = openSettings(platform);

export const settings = appValue<Settings>(controller.view());
export const changeSettings = (to: Partial<Settings>): void => void controller.send({ type: 'change', to });
export const reloadSettings = (): void => void controller.send({ type: 'refresh' });

function follow(): void {
  settings.value = controller.view();
  document.documentElement.dataset.theme = settings.value.theme;
}

follow();
controller.subscribe(follow);
watchSaves(reloadSettings);

/** The notation in which pegs and marks are drawn within it. Outside of one, they are drawn in the player's own. */
export const ShownAs = createContext<Notation | null>(null);

export const useNotation = (): Notation => useContext(ShownAs) ?? settings.value.notation ?? DEFAULT_NOTATION;
