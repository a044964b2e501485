import { screen } from '../games/classic/screen.ts';
import { addDays } from '../records/calendar.ts';
import { DAILY_SEED_PREFIX, readClassicSave } from '../records/classic-save.ts';
import { LEVELS } from '../rules/board.ts';
import { isUnderWay } from './classic-session.ts';
import type { Platform } from './platform.ts';
import { saveName, type NamedOpening } from './save-names.ts';
import { openSlot } from './slot.ts';

export function dailyOpening(date: string): NamedOpening {
  const opening = { board: LEVELS.beginner, seed: DAILY_SEED_PREFIX + date, origin: 'daily' } as const;
  return { saveName: saveName('daily', { date }), opening };
}

/** Today, unless yesterday's puzzle was begun and today's was not: midnight must not take a game away. */
export function dailyDate(platform: Platform): string {
  const load = (date: string): ReturnType<typeof screen> | null => {
    const saved = openSlot(platform, dailyOpening(date).saveName, readClassicSave).load();
    return saved && screen(saved.state);
  };
  const today = platform.today();
  const yesterday = addDays(today, -1);
  const earlier = load(yesterday);
  return earlier && isUnderWay(earlier) && !load(today)?.rows.length ? yesterday : today;
}
