import { signal } from '@preact/signals';
import { list, quote } from '../../text/format.ts';

export interface Address {
  /** `classic` in `#/classic?seed=abc`; empty for home. */
  readonly page: string;
  readonly options: URLSearchParams;
  /** False after a reload, Back or Continue, when whatever was being played there goes on. */
  readonly isFreshVisit: boolean;
  readonly text: string;
}

export interface PageProps {
  readonly address: Address;
}

const MAX_OPTIONS = 50;
const VISITED = 'visited';

function readAddress(): Address {
  const text = location.hash;
  const [, path = '', query = ''] = /^#?\/*([^?]*)\??(.*)$/s.exec(text) ?? [];
  const isFreshVisit = history.state !== VISITED;
  history.replaceState(VISITED, '');
  return { page: path.replace(/\/$/, '').toLowerCase(), options: new URLSearchParams(query), isFreshVisit, text };
}

export const address = signal(readAddress());

addEventListener('hashchange', () => {
  address.value = readAddress();
});

/** The attributes of a link that goes to a game's address as a reload would. */
export function resumeLink(href: string): { href: string; onClick: (event: MouseEvent) => void } {
  return {
    href,
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(VISITED, '', href);
      address.value = readAddress();
    },
  };
}

/** The complaint about an option that this page does not take, or that is given twice. */
export function findStrayOption(options: URLSearchParams, known: readonly string[]): string | null {
  if (options.size > MAX_OPTIONS) return `That address has too many options: the limit is ${MAX_OPTIONS}.`;
  for (const name of options.keys()) {
    if (!known.includes(name)) return `${quote(name)} is not an option here. This page takes ${list(known, 'or')}.`;
    if (new Set(options.getAll(name)).size > 1) return `${quote(name)} is given twice. Keep one of the two.`;
  }
  return null;
}
