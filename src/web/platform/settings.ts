import { effect, signal } from '@preact/signals';
import { openSlot } from '../../play/slot.ts';
import { writeRecord } from '../../records/record.ts';
import { DEFAULT_SETTINGS, readSettings, SETTINGS_NAME, type Settings } from '../../records/settings.ts';
import { platform, watchRecord } from './platform.ts';

const slot = openSlot(platform, SETTINGS_NAME, readSettings);

export const settings = signal<Settings>(slot.load() ?? DEFAULT_SETTINGS);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  slot.save(writeRecord(settings.value));
}

export function reloadSettings(): void {
  if (slot.hasChanged()) settings.value = slot.load() ?? settings.value;
}

watchRecord(SETTINGS_NAME, reloadSettings);

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
