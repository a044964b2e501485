export interface Stopwatch {
  /** Whole milliseconds. */
  read(): number;
  run(isRunning: boolean): void;
}

export function createStopwatch(now: () => number, initial: number): Stopwatch {
  let total = initial;
  let lastTick: number | null = null;

  function read(): number {
    if (lastTick !== null) {
      const tick = now();
      // A clock that is set back must not take time off.
      total += Math.max(0, tick - lastTick);
      lastTick = tick;
    }
    return Math.round(total);
  }

  return {
    read,
    run(isRunning) {
      read();
      lastTick = isRunning ? now() : null;
    },
  };
}
