import type { Platform } from '../platform.ts';
import type { InputOf, OutputOf, ProgressOf, TaskFailure, TaskName } from './tasks.ts';

export interface TaskState<Name extends TaskName> {
  readonly isRunning: boolean;
  readonly value?: OutputOf<Name>;
  readonly progress?: ProgressOf<Name>;
  readonly failure?: TaskFailure;
}

/** Keeps one task's result up to date with its input. */
export interface TaskTracker<Name extends TaskName> {
  readonly state: () => TaskState<Name>;
  /** Starts the task if this input differs from the last, and cancels the last. Null only cancels. */
  readonly want: (input: InputOf<Name> | null) => void;
  /** Drops work that is running or has failed, so that the next `want` starts it again. A result is kept. */
  readonly interrupt: () => void;
}

const IDLE = { isRunning: false };

/** `onChange` is called for each progress report and for the result, but never from within `want`. */
export function trackTask<Name extends TaskName>(
  { runTask }: Pick<Platform, 'runTask'>,
  name: Name,
  onChange: (state: TaskState<Name>) => void,
): TaskTracker<Name> {
  let key = 'null';
  let state: TaskState<Name> = IDLE;
  let stop: AbortController | undefined;

  function want(input: InputOf<Name> | null): void {
    if (JSON.stringify(input) === key) return;
    key = JSON.stringify(input);
    stop?.abort();
    state = { isRunning: input !== null };
    if (input === null) return;
    const { signal } = (stop = new AbortController());
    function update(next: TaskState<Name>): void {
      // Progress travels apart from the result, and may arrive after it.
      if (!signal.aborted && state.isRunning) onChange((state = next));
    }
    void runTask(name, input, signal, (progress) => update({ isRunning: true, progress })).then((result) =>
      update(result.ok ? { ...IDLE, value: result.value } : { ...IDLE, failure: result.error }),
    );
  }

  return { state: () => state, want, interrupt: () => void (state.value === undefined && want(null)) };
}
