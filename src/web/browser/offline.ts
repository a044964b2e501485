import { signal } from '@preact/signals';

/** Set while a new version waits. Calling it switches to that version, and reloads. */
export const pendingUpdate = signal<(() => void) | null>(null);

/** Stores the whole app for use without a network. It starts after the page has loaded, so that play comes first. */
export function prepareOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  async function register(): Promise<void> {
    const { registerSW } = await import('virtual:pwa-register');
    const update = registerSW({ onNeedRefresh: () => (pendingUpdate.value = () => void update()) });
  }
  // Without it the app still plays, online.
  addEventListener('load', () => void register().catch(() => {}));
}
