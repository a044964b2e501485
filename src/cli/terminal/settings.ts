import type { Platform } from '../../play/platform.ts';
import { openSlot } from '../../play/slot.ts';
import { writeRecord } from '../../records/record.ts';
import { DEFAULT_SETTINGS, readSettings, type Settings } from '../../records/settings.ts';

export interface SavedSettings {
  read(): Settings;
  change(changes: Partial<Settings>): void;
}

export function openSettings(platform: Platform): SavedSettings {
  const slot = openSlot(platform, 'settings', readSettings);
  let settings = slot.load() ?? DEFAULT_SETTINGS;
  return {
    read: () => settings,
    change(changes) {
      settings = { ...settings, ...changes };
      slot.save(writeRecord(settings));
    },
  };
}
