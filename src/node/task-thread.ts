import { Worker } from 'node:worker_threads';
import { connectTasks } from '../play/tasks/client.ts';
import type { RunTask } from '../play/tasks/tasks.ts';

export interface TaskThread {
  readonly runTask: RunTask;
  /** Quitting must not wait for the coach. */
  readonly close: () => void;
}

/** Runs tasks on a thread of their own, so that keys are always heard. It starts with the first task. */
export function openTaskThread(): TaskThread {
  let worker: Worker | undefined;
  const runTask = connectTasks((onFailure) => {
    // A port, unlike a worker, has the browser's interface that Comlink expects.
    const { port1, port2 } = new MessageChannel();
    // The build puts the worker beside this code. It takes none of the flags that started the process.
    worker = new Worker(new URL('./task-worker.js', import.meta.url), {
      workerData: port2,
      transferList: [port2 as never],
      execArgv: [],
    });
    worker.on('error', ({ code }: NodeJS.ErrnoException) =>
      onFailure(code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ERR_WORKER_INIT_FAILED' ? 'no-memory' : 'crashed'),
    );
    return port1;
  });
  return { runTask, close: () => void worker?.terminate() };
}
