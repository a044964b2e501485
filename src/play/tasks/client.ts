// The near side of the task table: how the page and the terminal both reach their other thread.
import { proxy, wrap, type Endpoint, type Remote } from 'comlink';
import { fail, type Result } from '../../rules/result.ts';
import type { TaskServer } from './server.ts';
import type { OutputOf, ProgressOf, RunTask, TaskFailure } from './tasks.ts';

/** Starts a thread that calls `serveTasks`. Comlink never hears that a thread has died, so `onFailure` must. */
export type StartThread = (onFailure: (failure: TaskFailure) => void) => Endpoint;

/** One thread serves every task, so that the solver keeps what it has learned. One that fails is started anew. */
export function connectTasks(start: StartThread): RunTask {
  let server: Remote<TaskServer> | undefined;
  const waiting = new Map<number, (result: Result<never, TaskFailure>) => void>();
  let lastId = 0;

  function failAll(failure: TaskFailure): void {
    server = undefined;
    for (const finish of waiting.values()) finish(fail(failure));
  }

  return async (name, input, signal, onProgress) => {
    const id = ++lastId;
    try {
      const remote = (server ??= wrap<TaskServer>(start(failAll)));
      const report = proxy((progress: unknown) => onProgress(progress as ProgressOf<typeof name>));
      const result = Promise.race([
        remote.run(id, name, input, report),
        new Promise((resolve) => waiting.set(id, resolve)),
      ]);
      const cancel = (): void => void (waiting.has(id) && remote.cancel(id));
      if (signal.aborted) cancel();
      else signal.addEventListener('abort', cancel);
      return (await result) as Result<OutputOf<typeof name>, TaskFailure>;
    } catch {
      return fail('crashed');
    } finally {
      waiting.delete(id);
    }
  };
}
