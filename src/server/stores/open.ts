import type { MatchStore, StoreListener } from './store.ts';

export type StorePlace = { readonly redis: string } | { readonly file: string };

/** Each store's library is loaded only here, so that the app is still served where one cannot load. */
export async function openStore(place: StorePlace, listener: StoreListener, now?: () => number): Promise<MatchStore> {
  return 'redis' in place
    ? (await import('./redis.ts')).openRedisStore(place.redis, listener)
    : (await import('./sqlite.ts')).openSqliteStore(place.file, listener, now);
}
