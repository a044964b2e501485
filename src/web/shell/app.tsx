import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { quote } from '../../text/quote.ts';
import { explainTrouble } from '../../text/storage.ts';
import { trouble } from '../browser/platform.ts';
import { address, type Address, type PageProps } from './address.ts';
import { Problem } from './problem.tsx';

type Page = ComponentType<PageProps>;

// Each page is fetched when it is first shown, so that a game loads none of the others.
const PAGES = new Map<string, () => Promise<Page>>([
  ['', async () => (await import('../home/home-page.tsx')).HomePage],
  ['classic', async () => (await import('../classic/classic-page.tsx')).ClassicPage],
  ['cartridge', async () => (await import('../cartridge/cartridge-page.tsx')).CartridgePage],
  ['help', async () => (await import('../help/help-page.tsx')).HelpPage],
]);

const UnknownPage: Page = ({ address }) => (
  <Problem title="No such page" message={`Code Breaker has no page called ${quote(address.page)}.`} />
);

const FailedPage: Page = () => (
  <Problem title="This page did not load" message="Check your connection, then try again. Your saved games are safe.">
    <button class="button primary" onClick={() => location.reload()}>
      Try again
    </button>
  </Problem>
);

function Notice(): VNode | null {
  if (!trouble.value) return null;
  return (
    <div class="notice" role="alert">
      <p>{explainTrouble(trouble.value)}</p>
      <button class="button" onClick={() => (trouble.value = null)}>
        OK
      </button>
    </div>
  );
}

export function App(): VNode {
  const wanted = address.value;
  const [shown, setShown] = useState<{ Page: Page; address: Address } | null>(null);
  const [crash, recover] = useErrorBoundary(reportError) as [unknown, () => void];

  useEffect(() => {
    const loading = PAGES.get(wanted.page)?.() ?? Promise.resolve(UnknownPage);
    void loading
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
      <Notice />
      {Page && shown && <Page key={shown.address.text} address={shown.address} />}
    </>
  );
}
