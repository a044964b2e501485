// One viewer's server-sent events.
import type { ServerResponse } from 'node:http';

/** Proxies end a connection that is silent for a minute. */
export const HEARTBEAT_SECONDS = 25;
const MAX_STALLED_SECONDS = 60;
// A phone that loses its signal closes nothing, and the system takes a quarter of an hour to give up on it. So a client
// may promise, with `?renew`, to open a new stream when it is asked to. The old one is then cut off either way.
const RENEW_SECONDS = 60;
const MAX_RENEWED_SECONDS = 75;
/** Any other stream ends too, so that the limit on new streams also bounds those that are open. */
const MAX_SECONDS = 600;

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  // Tells nginx to pass each event on at once.
  'x-accel-buffering': 'no',
};

export interface Stream {
  /** Sends a view's JSON, unless the last had the same gist, which by default is the whole of it. */
  send(view: string, gist?: string): void;
  /** To be called each second. */
  tick(): void;
  end(): void;
}

/** `onClose` is called once, and never before this returns. */
export function openStream(response: ServerResponse, onClose: () => void): Stream {
  const { socket, url = '' } = response.req;
  let [latest, latestGist, sent] = ['', '', ''];
  let [seconds, quietSeconds] = [0, 0];
  const renews = /[?&]renew\b/.test(url);

  function write(event: string): void {
    quietSeconds = 0;
    response.write(`${event}\n\n`);
  }

  // Each event is the whole view, so a reader who has fallen behind needs only the newest. Nothing else waits for them.
  function flush(): void {
    if (latest === sent || response.writableNeedDrain) return;
    sent = latest;
    write(`data: ${latest}`);
  }

  // Without chunks an event is one write, and the stream ends with its connection.
  response.removeHeader('transfer-encoding');
  response.writeHead(200, { ...STREAM_HEADERS, connection: 'close' }).on('drain', flush);
  if (socket.destroyed) queueMicrotask(onClose);
  else socket.once('close', onClose);

  return {
    send(view, gist = view) {
      if (gist === latestGist) return;
      [latest, latestGist] = [view, gist];
      flush();
    },
    tick() {
      seconds++;
      quietSeconds++;
      if (quietSeconds >= MAX_STALLED_SECONDS || seconds >= (renews ? MAX_RENEWED_SECONDS : MAX_SECONDS))
        socket.destroy();
      else if (renews && seconds === RENEW_SECONDS) write(': renew');
      else if (quietSeconds >= HEARTBEAT_SECONDS && !response.writableNeedDrain) write(':');
    },
    end: () => void socket.destroy(),
  };
}
