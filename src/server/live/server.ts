// The app and the match routes, on one port.
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Reach } from '../../play/live/invitation.ts';
import { serveFolder } from '../serve.ts';
import type { StorePlace } from '../stores/open.ts';
import { openHub, type Hub } from './hub.ts';
import { createLimiter, NO_LIMITS } from './limits.ts';
import { createLog } from './log.ts';
import { isFromAfar, reachOf } from './reach.ts';
import { Refused } from './refusals.ts';
import { newSecret } from './requests.ts';
import { createRoutes } from './routes.ts';

export interface ServerOptions {
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  readonly place: StorePlace;
  readonly publicUrl?: string;
  readonly trustsProxy: boolean;
  readonly limitsRates: boolean;
  readonly writeLog: (line: string) => void;
  readonly now?: () => number;
  readonly newSeed?: () => string;
}

export interface RunningServer {
  readonly http: Server;
  readonly port: number;
  reach(): Reach;
  /** Ends the streams, answers the requests that have begun, and closes the store. */
  stop(): Promise<void>;
}

const STOP_WAIT_MS = 3000;

/** Rejects with the socket's error. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { place, publicUrl, trustsProxy, now = () => Date.now(), newSeed = newSecret } = options;
  const log = createLog(options.writeLog, now);
  let opening: Promise<Hub> | null = null;
  let isStopping = false;

  /** The store is opened by the first request that needs it, or if that fails by the next. */
  function getHub(): Promise<Hub> {
    if (isStopping) return Promise.reject(new Refused({ code: 'store-away' }));
    return (opening ??= openHub(place, now, log).catch((error: unknown) => {
      opening = null;
      log.storeFailed(error);
      throw new Refused({ code: 'store-away' });
    }));
  }

  const routes = createRoutes({
    getHub,
    limiter: options.limitsRates ? createLimiter() : NO_LIMITS,
    log,
    trustsProxy,
    reachFor: (request) => reachOf(whereabouts, isFromAfar(request)),
    now,
    newSeed,
  });
  const http = await serveFolder(options.folder, options.host, options.port, routes);
  const whereabouts = { ...(http.address() as AddressInfo), publicUrl };
  // A wrong address for Redis should be in the log at once.
  if ('redis' in place) getHub().catch(() => {});

  async function stop(): Promise<void> {
    isStopping = true;
    const closed = new Promise((resolve) => http.close(resolve));
    const hub = await opening?.catch(() => null);
    // A connection becomes idle when its request has been answered.
    const sweep = (): void => (hub?.dismiss(), http.closeIdleConnections());
    const timers = [setInterval(sweep, 20), setTimeout(() => http.closeAllConnections(), STOP_WAIT_MS)];
    await closed;
    timers.forEach(clearTimeout);
    await hub?.close();
    if (hub) log.event('stopped');
  }

  return { http, port: whereabouts.port, reach: () => reachOf(whereabouts, false), stop };
}
