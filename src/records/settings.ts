import * as v from 'valibot';
import type { Result } from '../rules/result.ts';
import { readRecord, type RecordRefusal } from './record.ts';
import { NotationField } from './schemas.ts';

export const SETTINGS_NAME = 'settings';

// Every field has a default, so that a setting can be added without a new format version.
const SettingsRecord = v.object({
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  /** A tag such as `de`. Without one that is known, the page follows the browser. */
  language: v.optional(v.string()),
  sound: v.optional(v.boolean(), true),
  /** Until the player chooses, it is on or off with the sound. */
  vibration: v.optional(v.boolean()),
  quickFill: v.optional(v.boolean(), false),
  maskSecret: v.optional(v.boolean(), false),
  stellaKeys: v.optional(v.boolean(), false),
  /** The player's own pegs and marks. One that is not known here must not cost them their other settings. */
  notation: NotationField,
});

export type Settings = v.InferOutput<typeof SettingsRecord>;

export const DEFAULT_SETTINGS: Settings = v.getDefaults(SettingsRecord);

export const vibrates = ({ vibration, sound }: Settings): boolean => vibration ?? sound;

export function readSettings(text: string): Result<Settings, RecordRefusal> {
  return readRecord(text, SettingsRecord);
}
