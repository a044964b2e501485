import type { ComponentType } from 'preact';
import type { PageProps } from '../platform/address.ts';

export type Page = ComponentType<PageProps>;

// Each page is fetched when it is first shown, so that a game loads none of the others.
export const PAGES = new Map<string, { load: () => Promise<Page>; takesOptions?: true }>([
  ['', { load: async () => (await import('./home/home-page.tsx')).HomePage }],
  ['classic', { takesOptions: true, load: async () => (await import('./classic/classic-page.tsx')).ClassicPage }],
  [
    'cartridge',
    { takesOptions: true, load: async () => (await import('./cartridge/cartridge-page.tsx')).CartridgePage },
  ],
  ['daily', { takesOptions: true, load: async () => (await import('./daily/daily-page.tsx')).DailyPage }],
  ['calendar', { takesOptions: true, load: async () => (await import('./daily/calendar-page.tsx')).CalendarPage }],
  ['puzzles', { takesOptions: true, load: async () => (await import('./puzzles/puzzles-page.tsx')).PuzzlesPage }],
  ['explain', { takesOptions: true, load: async () => (await import('./puzzles/explain-page.tsx')).ExplainPage }],
  ['worksheet', { takesOptions: true, load: async () => (await import('./puzzles/worksheet-page.tsx')).WorksheetPage }],
  ['solver', { takesOptions: true, load: async () => (await import('./solver/solver-page.tsx')).SolverPage }],
  ['live', { takesOptions: true, load: async () => (await import('./live/live-page.tsx')).LivePage }],
  ['friend', { load: async () => (await import('./friend/friend-page.tsx')).FriendPage }],
  ['open', { takesOptions: true, load: async () => (await import('./friend/open-page.tsx')).OpenPage }],
  ['stats', { load: async () => (await import('./stats/stats-page.tsx')).StatsPage }],
  ['help', { load: async () => (await import('./help/help-page.tsx')).HelpPage }],
]);
