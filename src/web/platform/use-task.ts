import { useEffect, useState } from 'preact/hooks';
import type { InputOf, OutputOf, ProgressOf, TaskName } from './tasks.ts';

export const WORKER_FAILED = 'The coach could not be loaded. Check your connection, then try again.';

export interface TaskState<Name extends TaskName> {
  readonly value?: OutputOf<Name>;
  readonly progress?: ProgressOf<Name>;
  readonly hasFailed?: boolean;
}

/** Runs a task in the worker whenever its input changes, and cancels it when that is no longer wanted (null). */
export function useTask<Name extends TaskName>(name: Name, input: InputOf<Name> | null): TaskState<Name> {
  const key = JSON.stringify(input);
  const [state, setState] = useState<TaskState<Name> & { key?: string }>({});

  useEffect(() => {
    if (input === null) return setState({});
    const stop = new AbortController();
    const report = (progress: ProgressOf<Name>): void =>
      // Progress travels apart from the result, and may arrive after it.
      setState((earlier) => (earlier.key === key && earlier.value !== undefined ? earlier : { key, progress }));
    import('./worker-client.ts')
      .then(({ runTask }) => runTask(name, input, stop.signal, report))
      .then(
        (value) => setState({ key, value }),
        () => stop.signal.aborted || setState({ key, hasFailed: true }),
      );
    return () => stop.abort();
  }, [key]);

  return state.key === key ? state : {};
}
