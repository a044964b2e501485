import { Redis, ReplyError } from 'ioredis';
import { MAX_IDLE_MS } from '../../games/match/absence.ts';
import type { MatchStore, StoreListener } from './store.ts';

/** A match is a stream, and its notes a hash. The channel that tells of both has the stream's name. */
const PREFIX = 'codebreaker:1:';
const entriesKey = (id: string): string => `${PREFIX}${id}`;
const notesKey = (id: string): string => `${PREFIX}${id}:notes`;

// An explicit entry id alone would allow a gap, after Redis had lost the end of a stream.
const APPEND = `
  if redis.call('XLEN', KEYS[1]) + 1 ~= tonumber(ARGV[1]) then return 0 end
  redis.call('XADD', KEYS[1], ARGV[1] .. '-0', 'entry', ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ${MAX_IDLE_MS})
  redis.call('PUBLISH', KEYS[1], 'entry\\n' .. ARGV[1] .. '\\n' .. ARGV[2])
  return 1`;
const WRITE_NOTE = `
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[2], ${MAX_IDLE_MS})
  redis.call('PUBLISH', KEYS[1], 'note\\n' .. ARGV[1] .. '\\n' .. ARGV[2])`;

interface Scripts {
  appendEntry(entries: string, revision: number, entry: string): Promise<number>;
  writeNote(entries: string, notes: string, key: string, note: string): Promise<null>;
}

const RECONNECT_MS = 250;
const SILENCE_MS = 5000;

/** Rejects if Redis cannot be reached now. Once it has been, the store reconnects by itself. */
export async function openRedisStore(url: string, listener: StoreListener): Promise<MatchStore> {
  // Under RESP3 one connection carries both commands and messages, so the two are never out of step.
  const redis = new Redis(url, {
    protocol: 3,
    lazyConnect: true,
    retryStrategy: () => RECONNECT_MS,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    // While Redis is away a request is refused at once, and its sender tries again.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    scripts: { appendEntry: { lua: APPEND, numberOfKeys: 1 }, writeNote: { lua: WRITE_NOTE, numberOfKeys: 2 } },
    // Asserted directly, the compiler compares every command's type, which takes a fifth of the whole check.
  }) as unknown as Redis & Scripts;

  // `connect` only says that the connection closed. The event says why.
  let cause: unknown;
  redis.on('error', (error) => (cause = error));
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    throw cause ?? error;
  });

  redis.on('ready', () => listener.onMissed());
  redis.on('message', (channel: string, message: string) => {
    const id = channel.slice(PREFIX.length);
    const [kind, key = '', text = ''] = message.split('\n');
    if (kind === 'entry') listener.onEntry(id, Number(key), text);
    else if (kind === 'note') listener.onNote(id, key, text);
  });

  /** For a lost connection, ioredis names the options that kept it from waiting. */
  const explain = (error: unknown): never => {
    throw error instanceof ReplyError ? error : new Error('The connection to Redis was lost');
  };

  /** Holds the connection for this turn of the event loop, so that its commands go in one packet. */
  function batched(): Redis & Scripts {
    const { stream } = redis;
    if (!stream.writableCorked) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return redis;
  }

  return {
    async read(id, from) {
      const entries = await batched().xrange(entriesKey(id), `${from}-0`, '+').catch(explain);
      return entries.map(([, fields]) => fields[1]!);
    },
    append: (id, revision, entry) => batched().appendEntry(entriesKey(id), revision, entry).then(Boolean, explain),
    readNotes: (id) => batched().hgetall(notesKey(id)).catch(explain),
    async writeNote(id, key, note) {
      if (note === null) await redis.hdel(notesKey(id), key).catch(explain);
      else await batched().writeNote(entriesKey(id), notesKey(id), key, note).catch(explain);
    },
    watch: async (id) => void (await batched().subscribe(entriesKey(id)).catch(explain)),
    // A connection that has failed has no subscriptions left.
    unwatch: (id) => void redis.unsubscribe(entriesKey(id)).catch(() => {}),
    close: async () => void (await redis.quit().catch(() => redis.disconnect())),
  };
}
