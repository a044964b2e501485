import { effect, signal } from '@preact/signals';
import { openSlot } from '../../play/slot.ts';
import { writeRecord } from '../../records/record.ts';
import { DEFAULT_SETTINGS, readSettings, type Settings } from '../../records/settings.ts';
import { platform, watchRecord } from './platform.ts';

const slot = openSlot(platform, 'settings', readSettings);

export const settings = signal<Settings>(slot.load() ?? DEFAULT_SETTINGS);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  slot.save(writeRecord(settings.value));
}

watchRecord('settings', () => {
  settings.value = slot.load() ?? settings.value;
});

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
