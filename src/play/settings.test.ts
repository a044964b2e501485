import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../records/settings.ts';
import { openSettings } from './settings.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

test('a change is shown, announced, and there the next time', () => {
  const platform = memoryPlatform();
  const [settings, listener] = [openSettings(platform), vi.fn()];
  settings.subscribe(listener);
  expect(settings.view()).toEqual(DEFAULT_SETTINGS);
  settings.send({ type: 'change', to: { theme: 'dark' } });
  expect(listener).toHaveBeenCalledOnce();
  for (const each of [settings, openSettings(platform)])
    expect(each.view()).toEqual({ ...DEFAULT_SETTINGS, theme: 'dark' });
});

test("two tabs keep each other's changes", () => {
  const platform = memoryPlatform();
  const [first, second] = [openSettings(platform), openSettings(platform)];
  first.send({ type: 'change', to: { theme: 'dark' } });
  second.send({ type: 'change', to: { sound: false } });
  first.send({ type: 'refresh' });
  for (const tab of [first, second]) expect(tab.view()).toMatchObject({ theme: 'dark', sound: false });
});

test('a change that cannot be saved still holds for now, and the player is told', () => {
  const platform = memoryPlatform();
  const settings = openSettings(platform);
  platform.failing.write = true;
  settings.send({ type: 'change', to: { sound: false } });
  settings.send({ type: 'refresh' });
  expect(settings.view().sound).toBe(false);
  expect(platform.troubles).toMatchObject([{ code: 'cannot-save' }]);
});
