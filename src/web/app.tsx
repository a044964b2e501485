import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { PAGES, type Page } from './pages/index.ts';
import { address, onScreen, type Address } from './platform/address.ts';
import { useAppValues } from './platform/app-value.ts';
import { Notices } from './ui/notices.tsx';
import { FailedPage } from './ui/problem.tsx';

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
