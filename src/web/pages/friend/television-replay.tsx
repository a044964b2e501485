import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CartridgeSetup } from '../../../play/cartridge.ts';

/** The Cartridge is fetched only now, so that a friend's code does not wait for it. */
export function TelevisionReplay(props: CartridgeSetup & { review: string }): VNode | null {
  const [page, setPage] = useState<typeof import('../cartridge/cartridge-page.tsx') | Error>();
  useEffect(() => void import('../cartridge/cartridge-page.tsx').then(setPage, setPage), []);
  // The app shows its page for one that failed to load.
  if (page instanceof Error) throw page;
  return page ? <page.CartridgeGame {...props} /> : null;
}
