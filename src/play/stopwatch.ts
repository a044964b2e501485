export interface Stopwatch {
  /** Whole milliseconds. */
  read(): number;
  run(isRunning: boolean): void;
}

export function createStopwatch(now: () => number, initial: number): Stopwatch {
  let banked = initial;
  let runningSince: number | null = null;
  // A clock that is set back must not take time off.
  const read = (): number => banked + (runningSince === null ? 0 : Math.max(0, Math.round(now() - runningSince)));
  return {
    read,
    run(isRunning) {
      banked = read();
      runningSince = isRunning ? now() : null;
    },
  };
}
