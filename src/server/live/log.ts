// One line of JSON for each event. Nothing that a player sent is ever passed in: no name, token, move or match id.

export interface Log {
  event(event: string, fields?: Record<string, unknown>): void;
  /** Adds one to a count of the next summary. */
  count(name: string): void;
  /** Writes the counts and starts them again, unless nothing is going on. */
  summarize(streams: number): void;
  /** These two write a line only when the store's state changes. */
  storeFailed(this: void, error: unknown): void;
  storeWorks(): void;
}

/** Redis quotes the arguments of a command that it does not know, and a password may be among them. */
const describe = (error: unknown): string =>
  String((error as Error).message || (error as NodeJS.ErrnoException).code).split(/\n|, with args/)[0]!;

export function createLog(write: (line: string) => void, now: () => number): Log {
  let counts: Record<string, number> = {};
  let isStoreUp: boolean | null = null;

  function event(event: string, fields: Record<string, unknown> = {}): void {
    write(JSON.stringify({ time: new Date(now()).toISOString(), event, ...fields }));
  }

  return {
    event,
    count: (name) => void (counts[name] = (counts[name] ?? 0) + 1),
    summarize(streams) {
      if (streams > 0 || Object.keys(counts).length > 0) event('minute', { streams, ...counts });
      counts = {};
    },
    storeFailed(error) {
      if (isStoreUp !== false) event('store-away', { cause: describe(error) });
      isStoreUp = false;
    },
    storeWorks() {
      if (isStoreUp !== true) event('store-ready');
      isStoreUp = true;
    },
  };
}
