import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../cli/testing/command.ts';
import { startServer } from '../live/server.ts';
import { clientOf } from './client.ts';
import { PLACES } from './stores.ts';

/** Runs a match server in this process until the test ends, and returns a client of it. */
export async function serve(options = {}) {
  const lines = [];
  const server = await startServer({
    folder: scratchFolder(),
    host: '127.0.0.1',
    port: 0,
    place: PLACES[0][1](),
    trustsProxy: false,
    limitsRates: false,
    writeLog: (line) => lines.push(line),
    ...options,
  });
  let stopped;
  const stop = () => (stopped ??= server.stop());
  // `fetch` keeps a spare connection open, for which the server would wait three seconds.
  onTestFinished(() => Promise.all([stop(), server.http.closeAllConnections()]));
  return { ...clientOf(`http://127.0.0.1:${server.port}/`), port: server.port, http: server.http, lines, stop };
}

/** Real time, which a test can move on. */
export function movableClock() {
  let ahead = 0;
  return { now: () => Date.now() + ahead, pass: (seconds) => void (ahead += seconds * 1000) };
}
