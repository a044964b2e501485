import type { Notation } from '../../rules/notation.ts';
import { appValue } from './app-value.ts';

/** A game that the player left for its review, for Help or for Statistics. */
export interface WayBack {
  readonly href: string;
  /** The part of Help that explains the game, unless that is the first. */
  readonly topic?: 'cartridge' | 'nim' | 'puzzles' | 'coach';
  /** Set if the game was over: the address of its review, and where and when it was saved. */
  readonly ending?: { readonly review: string; readonly saveName: string; readonly endedAt: number };
}

export interface Address {
  /** `classic` in `#/classic?seed=abc`; empty for home. */
  readonly page: string;
  readonly options: URLSearchParams;
  /** What the options `pegs`, `palette` and `marks` name, once they have been read and taken out. */
  readonly notation?: Notation;
  /** False after a reload, Back or Continue, when whatever was being played there goes on. */
  readonly isFreshVisit: boolean;
  readonly wayBack: WayBack | null;
  readonly text: string;
}

export interface PageProps {
  readonly address: Address;
}

/** Kept in the history entry, so that it lasts through a reload, Back and Forward, and no longer. */
export interface Visit {
  /** The date of the daily code that was under way here. */
  readonly day?: string;
  readonly wayBack?: WayBack | null;
}

/** The pages that lead back to whichever game they were opened from. */
const DETOURS = ['help', 'stats'];
/** What mail, chat and advertising services append to a link, some of them with a second `?`. */
const TRACKING =
  /[?&](?:(?:utm|mtm|pk|hsa|mc|gad)_\w+|[a-z]*clid|[gw]braid|gclsrc|igsh(?:id)?|mibextid|srsltid|si|ref_src|mkt_tok|li_fat_id|_g[al]|_hs\w+)=[^&]*/gi;

/** The game on screen sets this, by `useWayBack`. */
export const gameOnScreen: { describe?: () => WayBack } = {};

/** The address of the page on screen, which is not the window's while the next page loads. */
export const onScreen = { hash: '' };

function dropTracking(text: string): string {
  const queryStart = text.indexOf('?');
  return text.replace(TRACKING, (_, at: number) => (at === queryStart ? '?' : ''));
}

function findWayBack(page: string, text: string, previous?: Address): WayBack | null {
  const game = gameOnScreen.describe?.();
  if (DETOURS.includes(page)) return game ?? previous?.wayBack ?? null;
  return game?.ending?.review === text ? game : null;
}

function readAddress(previous?: Address): Address {
  const text = location.hash;
  const [, path = '', query = ''] = /^#?\/*([^?]*)\??(.*)$/s.exec(dropTracking(text)) ?? [];
  const page = path.replace(/\/$/, '').toLowerCase();
  const visit = history.state as Visit | null;
  const wayBack = visit ? (visit.wayBack ?? null) : findWayBack(page, text, previous);
  history.replaceState({ ...visit, wayBack } satisfies Visit, '');
  return { page, options: new URLSearchParams(query), isFreshVisit: !visit, wayBack, text };
}

export const address = appValue(readAddress());

addEventListener('hashchange', () => {
  address.value = readAddress(address.value);
});

// A link to the page that is already showing clears the entry's state, and fires no `hashchange`.
addEventListener('popstate', () => {
  const { text, wayBack } = address.value;
  if (!history.state && location.hash === text) history.replaceState({ wayBack } satisfies Visit, '');
});

/** The attributes of a link that goes to a game's address as a reload would. */
export function resumeLink(href: string): { href: string; onClick: (event: MouseEvent) => void } {
  return {
    href,
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      // The link stays on screen while the game loads, and may be pressed again.
      if (location.hash === href) return;
      history.pushState({} satisfies Visit, '', href);
      address.value = readAddress();
    },
  };
}

/**
 * For a page that keeps its state in its address. A page stays on screen while the next one loads, and then must not
 * write over the address that the player has gone to.
 */
export function rewriteAddress(
  href: string,
  visit: Visit = {},
  how: 'replaceState' | 'pushState' = 'replaceState',
): void {
  if (location.hash !== onScreen.hash) return;
  history[how](how === 'pushState' ? visit : { ...history.state, ...visit }, '', href);
  onScreen.hash = location.hash;
}
