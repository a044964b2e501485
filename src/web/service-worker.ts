// Keeps the app for use without a network. Each language has a worker that names its own files and then runs this.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: EventTarget & { FILES: PrecacheEntry[]; skipWaiting: () => Promise<void> };

self.addEventListener('message', (event) => {
  if ((event as MessageEvent<{ type?: string } | null>).data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
clientsClaim();
// Pages are told apart after the #, so no other address needs the app, and no option before it changes a file.
precacheAndRoute(self.FILES, { ignoreURLParametersMatching: [/./] });
