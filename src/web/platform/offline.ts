import { LANGUAGE } from '../../text/messages/language.ts';
import { appValue } from './app-value.ts';

/** The language that `start.ts` chose. It is not the one in use if it could not be fetched. */
export const wantedLanguage = document.documentElement.dataset.wanted ?? LANGUAGE;

/** Set while a new version waits. Calling it switches to that version, and reloads this tab alone. */
export const pendingUpdate = appValue<(() => void) | null>(null);

function offerUpdate(registration: ServiceWorkerRegistration): void {
  // The first version to be stored is no update.
  if (!registration.waiting || !registration.active) return;
  // Nor is the worker of the language that is on screen already.
  if (registration.waiting.scriptURL !== registration.active.scriptURL && wantedLanguage === LANGUAGE)
    return registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  pendingUpdate.value = () => {
    // Another tab may have made the switch already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  };
}

/** Workbox's own helper reloads every open tab unasked, and misses an update that comes during a first visit. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(
    wantedLanguage === 'en' ? './sw.js' : `./sw.${wantedLanguage}.js`,
  );
  const watch = (): void => registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  registration.addEventListener('updatefound', watch);
  watch();
  offerUpdate(registration);
}

/** Stores the whole app, in one language, for use without a network. */
export function prepareOffline(): void {
  // Where a browser offers no service worker, the app still plays, online.
  if (import.meta.env.PROD) register().catch(() => {});
}
