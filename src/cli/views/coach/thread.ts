// The thread that does the tasks, one at a time, so that the keys are always heard.
import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import type { Effort } from '../../../coach/types.ts';
import type { TaskName } from './tasks.ts';

/** An order without a task cancels the one of that id. */
export interface Order {
  readonly id: number;
  readonly task?: { readonly name: TaskName; readonly input: unknown };
}

export interface Report {
  readonly id: number;
  readonly isDone: boolean;
  readonly value: unknown;
}

const ROLE = 'code-breaker-coach';

/** Import this file dynamically: that makes it a file of its own in the build, which the thread can run. */
export function startThread(): Worker {
  return new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] });
}

function serve(port: MessagePort): void {
  const controllers = new Map<number, AbortController>();
  let queue = Promise.resolve();

  async function carryOut(id: number, { name, input }: NonNullable<Order['task']>, signal: AbortSignal): Promise<void> {
    const report = (isDone: boolean, value: unknown): void => port.postMessage({ id, isDone, value } satisfies Report);
    const tasks = (await import('./tasks.ts')).TASKS as Record<
      TaskName,
      (input: unknown, effort: Effort<unknown>) => unknown
    >;
    if (!signal.aborted)
      report(true, await tasks[name](input, { signal, onProgress: (value) => report(false, value) }));
    controllers.delete(id);
  }

  port.on('message', ({ id, task }: Order) => {
    if (!task) return controllers.get(id)?.abort();
    const controller = new AbortController();
    controllers.set(id, controller);
    queue = queue.then(() => carryOut(id, task, controller.signal));
  });
}

if (parentPort && workerData === ROLE) serve(parentPort);
