/**
 * When the focused control is taken off the page, the focus goes to what held it, not back to the very top.
 * If a result has come in its place, the focus goes to that result's heading.
 */
export function keepFocus(root: HTMLElement): void {
  let trail: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const holder = trail.find((element) => element.isConnected && element.offsetHeight > 0);
    if (!holder || !holder.closest('main')) return;
    const heir = holder.querySelector<HTMLElement>('[data-result]') ?? holder;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

/**
 * Call this when a menu has done its job. While the focus stays on a menu, Enter opens it again and a letter picks
 * one of its items, though the player means them for the game.
 */
export function focusGame(): void {
  // A dialog that closed later would hand the focus back to the menu.
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  const game = document.querySelector('main')!;
  game.tabIndex = -1;
  game.focus({ preventScroll: true });
}
