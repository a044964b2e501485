import { onScreen, type Visit } from './address.ts';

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
