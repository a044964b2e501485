import { effect, signal } from '@preact/signals';
import { openSettings } from '../../play/settings.ts';
import type { Settings } from '../../records/settings.ts';
import { platform, watchSaves } from './platform.ts';

const controller = openSettings(platform);

export const settings = signal<Settings>(controller.view());
export const changeSettings = (to: Partial<Settings>): void => void controller.send({ type: 'change', to });
export const reloadSettings = (): void => void controller.send({ type: 'refresh' });

controller.subscribe(() => (settings.value = controller.view()));
watchSaves(reloadSettings);

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
