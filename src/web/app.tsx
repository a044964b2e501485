import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { address, onScreen, type Address, type PageProps } from './platform/address.ts';
import { useAppValues } from './platform/app-value.ts';
import { Notices } from './ui/notices.tsx';
import { FailedPage } from './ui/problem.tsx';

type Page = ComponentType<PageProps>;

// Each page is fetched when it is first shown, so that a game loads none of the others.
const PAGES = new Map<string, { load: () => Promise<Page>; takesOptions?: true }>([
  ['', { load: async () => (await import('./pages/home/home-page.tsx')).HomePage }],
  ['classic', { takesOptions: true, load: async () => (await import('./pages/classic/classic-page.tsx')).ClassicPage }],
  [
    'cartridge',
    { takesOptions: true, load: async () => (await import('./pages/cartridge/cartridge-page.tsx')).CartridgePage },
  ],
  ['daily', { takesOptions: true, load: async () => (await import('./pages/daily/daily-page.tsx')).DailyPage }],
  [
    'calendar',
    { takesOptions: true, load: async () => (await import('./pages/daily/calendar-page.tsx')).CalendarPage },
  ],
  ['puzzles', { takesOptions: true, load: async () => (await import('./pages/puzzles/puzzles-page.tsx')).PuzzlesPage }],
  ['explain', { takesOptions: true, load: async () => (await import('./pages/puzzles/explain-page.tsx')).ExplainPage }],
  [
    'worksheet',
    { takesOptions: true, load: async () => (await import('./pages/puzzles/worksheet-page.tsx')).WorksheetPage },
  ],
  ['solver', { takesOptions: true, load: async () => (await import('./pages/solver/solver-page.tsx')).SolverPage }],
  ['live', { takesOptions: true, load: async () => (await import('./pages/live/live-page.tsx')).LivePage }],
  ['friend', { load: async () => (await import('./pages/friend/friend-page.tsx')).FriendPage }],
  ['open', { takesOptions: true, load: async () => (await import('./pages/friend/open-page.tsx')).OpenPage }],
  ['stats', { load: async () => (await import('./pages/stats/stats-page.tsx')).StatsPage }],
  ['help', { load: async () => (await import('./pages/help/help-page.tsx')).HelpPage }],
]);

const TAKE_A_NOTATION = ['classic', 'daily', 'solver', 'open', 'puzzles', 'explain'];

async function loadPage({ page, options }: Address): Promise<Page> {
  const known = PAGES.get(page);
  if (!known) return (await import('./ui/bad-address.tsx')).UnknownPage;
  if (String(options) !== '' && !known.takesOptions) return (await import('./ui/bad-address.tsx')).NeedlessOptions;
  if (!TAKE_A_NOTATION.includes(page) || !['preset', 'pegs', 'palette', 'marks'].some((name) => options.has(name))) {
    return known.load();
  }
  const [Page, { withNotationOptions }] = await Promise.all([
    known.load(),
    import('./ui/notation/address-options.tsx'),
  ]);
  return withNotationOptions(Page);
}

export function App(): VNode {
  useAppValues();
  const wanted = address.value;
  const [shown, setShown] = useState<{ Page: Page; address: Address } | null>(null);
  // Preact calls this as a method, which `reportError` itself refuses.
  const [crash, recover] = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];

  useEffect(() => {
    void loadPage(wanted)
      .catch(() => FailedPage)
      .then((Page) => {
        if (address.value !== wanted) return;
        recover();
        onScreen.hash = wanted.text;
        setShown({ Page, address: wanted });
      });
  }, [wanted]);

  const Page = crash ? FailedPage : shown?.Page;
  return (
    <>
      <Notices />
      {Page && shown && <Page key={shown.address} address={shown.address} />}
    </>
  );
}
