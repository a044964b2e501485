/** When the focused control is taken off the page, the focus goes to what held it, not back to the very top. */
export function keepFocus(root: HTMLElement): void {
  let trail: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const holder = trail.find((element) => element.isConnected && element.offsetHeight > 0);
    if (!holder || !holder.closest('main')) return;
    holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
