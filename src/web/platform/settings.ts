import { openSettings } from '../../play/settings.ts';
import type { Settings } from '../../records/settings.ts';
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
