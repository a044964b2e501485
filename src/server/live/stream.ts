// One viewer's server-sent events.
import type { ServerResponse } from 'node:http';

/** Proxies end a connection that is silent for a minute. */
export const HEARTBEAT_SECONDS = 25;
const MAX_STALLED_SECONDS = 60;
/** The system then probes a silent connection, and so finds a phone that has left without a word. */
const PROBE_AFTER_MS = 5000;

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store',
  // Tells nginx to pass each event on at once.
  'x-accel-buffering': 'no',
};

export interface Stream {
  /** Sends a view's JSON, unless it is the one sent last. */
  send(view: string): void;
  /** To be called each second. */
  tick(): void;
  end(): void;
}

/** `onClose` is called once, and never before this returns. */
export function openStream(response: ServerResponse, onClose: () => void): Stream {
  const { socket } = response.req;
  let [latest, sent] = ['', ''];
  let quietSeconds = 0;

  // Each event is the whole view, so a reader who has fallen behind needs only the newest. Nothing else waits for them.
  function flush(): void {
    if (latest === sent || response.writableNeedDrain || response.writableEnded) return;
    sent = latest;
    quietSeconds = 0;
    response.write(`data: ${latest}\n\n`);
  }

  // Without chunks an event is one write, and the stream ends with its connection.
  response.removeHeader('transfer-encoding');
  response.writeHead(200, { ...STREAM_HEADERS, connection: 'close' }).on('drain', flush);
  socket.setKeepAlive(true, PROBE_AFTER_MS);
  if (socket.destroyed) queueMicrotask(onClose);
  else socket.once('close', onClose);

  return {
    send(view) {
      latest = view;
      flush();
    },
    tick() {
      if (++quietSeconds >= MAX_STALLED_SECONDS) socket.destroy();
      if (quietSeconds < HEARTBEAT_SECONDS || response.writableNeedDrain || response.writableEnded) return;
      quietSeconds = 0;
      response.write(':\n\n');
    },
    end: () => void socket.destroy(),
  };
}
