import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { quote } from '../text/format.ts';
import * as messages from '../text/messages/app.ts';
import { address, type Address, type PageProps } from './platform/address.ts';
import { Notices } from './ui/notices.tsx';
import { Problem } from './ui/problem.tsx';

type Page = ComponentType<PageProps>;

// Each page is fetched when it is first shown, so that a game loads none of the others.
const PAGES = new Map<string, () => Promise<Page>>([
  ['', async () => (await import('./pages/home/home-page.tsx')).HomePage],
  ['classic', async () => (await import('./pages/classic/classic-game.tsx')).ClassicPage],
  ['cartridge', async () => (await import('./pages/cartridge/cartridge-game.tsx')).CartridgePage],
  ['daily', async () => (await import('./pages/daily/daily-page.tsx')).DailyPage],
  ['solver', async () => (await import('./pages/crack/crack.tsx')).CrackPage],
  ['friend', async () => (await import('./pages/friend/friend-page.tsx')).FriendPage],
  ['open', async () => (await import('./pages/friend/open-page.tsx')).OpenPage],
  ['stats', async () => (await import('./pages/stats/stats-page.tsx')).StatsPage],
  ['help', async () => (await import('./pages/help/help-page.tsx')).HelpPage],
]);

const PAGES_WITH_OPTIONS = ['classic', 'cartridge', 'daily', 'solver', 'open'];

const UnknownPage: Page = ({ address }) => (
  <Problem title={messages.unknownPageTitle()} message={messages.unknownPage({ page: quote(address.page) })} />
);

const NeedlessOptions: Page = ({ address: { page, options } }) => (
  <Problem
    title={messages.needlessOptionsTitle()}
    message={messages.needlessOptions({ options: quote(String(options)) })}
  >
    {page && (
      <a class="button primary" href={`#/${page}`}>
        {messages.openWithoutOptions()}
      </a>
    )}
  </Problem>
);

const FailedPage: Page = () => (
  <Problem title={messages.failedPageTitle()} message={messages.failedPage()}>
    <button class="button primary" onClick={() => location.reload()}>
      {messages.tryAgain()}
    </button>
  </Problem>
);

async function loadPage({ page, options }: Address): Promise<Page> {
  const load = PAGES.get(page);
  if (!load) return UnknownPage;
  return String(options) !== '' && !PAGES_WITH_OPTIONS.includes(page) ? NeedlessOptions : load();
}

export function App(): VNode {
  const wanted = address.value;
  const [shown, setShown] = useState<{ Page: Page; address: Address } | null>(null);
  const [crash, recover] = useErrorBoundary(reportError) as [unknown, () => void];

  useEffect(() => {
    void loadPage(wanted)
      .catch(() => FailedPage)
      .then((Page) => {
        if (address.value !== wanted) return;
        recover();
        setShown({ Page, address: wanted });
      });
  }, [wanted]);

  const Page = crash ? FailedPage : shown?.Page;
  return (
    <>
      <Notices />
      {Page && shown && <Page key={shown.address.text} address={shown.address} />}
    </>
  );
}
