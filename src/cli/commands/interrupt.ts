/** Runs work that can end early with what it has, and asks it to at the first Ctrl-C. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await work(stopper.signal);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
