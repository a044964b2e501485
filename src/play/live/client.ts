// The match server's routes, as a player's device calls them.
import { createEventSource } from 'eventsource-client';
import type { MatchRefusal, MatchView } from '../../games/match/types.ts';
import { isMatchView } from '../../games/match/view-schema.ts';
import { parseJson } from '../../records/json.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { isObject } from '../../rules/typed-text.ts';

export interface MatchServer {
  /** The address of the app, ending in a slash. */
  readonly address: string;
  readonly fetch: (url: string, init: RequestInit) => Promise<Response>;
  /** How long to wait before a move is sent again. */
  readonly retryMs?: number;
}

export interface ServerTrouble {
  /** With `no-server` the address answers, but not as a match server does: it is a static host, for example. */
  readonly code: 'no-connection' | 'no-server' | 'server-away' | 'too-fast' | 'no-such-match' | 'not-your-seat';
}

export type ServerRefusal = MatchRefusal | ServerTrouble | { readonly code: 'too-many-moves' | 'unreadable-match' };

/** Whether the same request may be accepted later. */
export const mayPass = ({ code }: ServerRefusal): boolean =>
  ['no-connection', 'no-server', 'server-away', 'too-fast'].includes(code);

const REQUEST_MS = 10_000;

/** The server sends a comment far more often than this, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 60_000;

/** The largest view, of a full party that has used every row, has about a thousand. */
const ANSWER_LIMITS = { parts: 20_000 };

const TROUBLES: Partial<Record<number, ServerTrouble['code']>> = {
  401: 'not-your-seat',
  403: 'not-your-seat',
  404: 'no-such-match',
  429: 'too-fast',
};

const authorize = (token?: string): Record<string, string> => (token ? { Authorization: `Bearer ${token}` } : {});

function parse(text: string): object | null {
  const json = parseJson(text, ANSWER_LIMITS);
  return json.ok && isObject(json.value) ? json.value : null;
}

function refusalOf(status: number, body: object | null): ServerRefusal {
  const refused = body && 'refused' in body && isObject(body.refused) ? (body.refused as ServerRefusal) : null;
  if (refused?.code === 'unreadable-match') return refused;
  // A proxy answers so while the server behind it restarts.
  if (status >= 502 || status === 500) return { code: 'server-away' };
  if (!refused) return { code: 'no-server' };
  return status === 409 ? refused : { code: TROUBLES[status] ?? 'bad-input' };
}

/** A GET, or with a body a POST. It never rejects. An answer of another shape is from something other than our server. */
export async function request<Answer>(
  server: MatchServer,
  path: string,
  isAnswer: (answer: unknown) => answer is Answer,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Result<Answer, ServerRefusal>> {
  try {
    const response = await server.fetch(`${server.address}api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...authorize(token), ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    const answer = parse(await response.text());
    return response.ok && isAnswer(answer) ? ok(answer) : fail(refusalOf(response.status, answer));
  } catch {
    return fail({ code: 'no-connection' });
  }
}

export interface Watcher {
  readonly onView: (view: MatchView) => void;
  /** The stream is tried again until it is closed, whatever the trouble. */
  readonly onTrouble: (trouble: ServerRefusal) => void;
}

interface Source {
  close(): void;
}

/** Follows a match's views. Returns what ends that. */
export function watchMatch(server: MatchServer, id: string, token: string | undefined, watcher: Watcher): () => void {
  let trouble: ServerRefusal | null = null;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  /** The library would read a refusal as a stream that ended. */
  async function fetchStream(url: string | URL, init?: object): Promise<Response> {
    const response = await server.fetch(String(url), init ?? {});
    if (response.headers.get('Content-Type')?.startsWith('text/event-stream')) return response;
    trouble = refusalOf(response.status, parse(await response.text()));
    throw new Error(trouble.code);
  }

  function hear(): void {
    clearTimeout(watchdog);
    if (isClosed) return;
    watchdog = setTimeout(() => {
      source.close();
      source = connect();
      watcher.onTrouble({ code: 'no-connection' });
    }, SILENCE_MS);
  }

  /** Renewing the stream shows the server that the player is still there. The old one stays until the new one speaks. */
  function connect(old?: Source): Source {
    hear();
    const own = createEventSource({
      url: `${server.address}api/matches/${id}/events?renew`,
      headers: authorize(token),
      fetch: fetchStream,
      onComment(comment) {
        hear();
        if (comment.trim() === 'renew' && !isClosed) source = connect(source);
      },
      onMessage({ data }) {
        old?.close();
        old = undefined;
        hear();
        const view = parse(data);
        if (!view || !('revision' in view) || isClosed) return;
        if (isMatchView(view) && (view.you === null) === !token) watcher.onView(view);
        else watcher.onTrouble({ code: 'unreadable-match' });
      },
      onScheduleReconnect() {
        const reason = trouble ?? { code: 'no-connection' };
        trouble = null;
        if (!isClosed) watcher.onTrouble(reason);
      },
    });
    return { close: () => [old, own].forEach((each) => each?.close()) };
  }

  let source = connect();
  return () => {
    isClosed = true;
    clearTimeout(watchdog);
    source.close();
  };
}
