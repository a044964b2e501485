import { appValue } from './app-value.ts';

/** Set while a new version waits. Calling it switches to that version, and reloads this tab alone. */
export const pendingUpdate = appValue<(() => void) | null>(null);

function offerUpdate(registration: ServiceWorkerRegistration): void {
  // The first version to be stored is no update.
  if (!registration.waiting || !registration.active) return;
  pendingUpdate.value = () => {
    // Another tab may have made the switch already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  };
}

/** The plugin's own helper reloads every open tab unasked, and misses an update that comes during a first visit. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const watch = (): void => registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  registration.addEventListener('updatefound', watch);
  watch();
  offerUpdate(registration);
}

/** Stores the whole app for use without a network. It starts after the page has loaded, so that play comes first. */
export function prepareOffline(): void {
  // Where a browser offers no service worker, the app still plays, online.
  if (import.meta.env.PROD) addEventListener('load', () => void register().catch(() => {}));
}
