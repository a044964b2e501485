// The controller of the player's settings.
import { writeRecord } from '../records/record.ts';
import { DEFAULT_SETTINGS, readSettings, SETTINGS_NAME, type Settings } from '../records/settings.ts';
import { createListeners, DONE, type Controller } from './controller.ts';
import type { Platform } from './platform.ts';
import { openSlot } from './saves/slot.ts';

export type SettingsAction = { readonly type: 'refresh' } | { readonly type: 'change'; readonly to: Partial<Settings> };

export type SettingsController = Controller<Settings, SettingsAction>;

export function openSettings(platform: Platform): SettingsController {
  const slot = openSlot(platform, SETTINGS_NAME, readSettings);
  const { subscribe, notify } = createListeners();
  let settings = slot.load() ?? DEFAULT_SETTINGS;
  return {
    view: () => settings,
    subscribe,
    send(action) {
      // A change must not undo one that was made in another tab.
      if (slot.hasChanged()) settings = slot.load() ?? settings;
      if (action.type === 'change') slot.save(writeRecord((settings = { ...settings, ...action.to })));
      notify();
      return DONE;
    },
  };
}
