import type { Worker } from 'node:worker_threads';
import type { InputOf, OutputOf, ProgressOf, TaskName } from './tasks.ts';
import type { Order, Report } from './thread.ts';

/** After this, nothing more is heard of the job. Safe to call when it is done. */
export type Cancel = () => void;

const listeners = new Map<number, (report: Report) => void>();
let thread: Promise<Worker> | undefined;
let lastId = 0;

function post(order: Order): void {
  thread ??= import('./thread.ts').then(({ startThread }) => {
    const worker = startThread().on('message', (report: Report) => listeners.get(report.id)?.(report));
    // Quitting must not wait for the coach.
    worker.unref();
    return worker;
  });
  void thread.then((worker) => worker.postMessage(order));
}

/** Runs a task on the coach's thread. */
export function startJob<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
  onDone: (output: OutputOf<Name>) => void,
  onProgress?: (progress: ProgressOf<Name>) => void,
): Cancel {
  const id = ++lastId;
  listeners.set(id, ({ isDone, value }) => {
    if (!isDone) return onProgress?.(value as ProgressOf<Name>);
    listeners.delete(id);
    onDone(value as OutputOf<Name>);
  });
  post({ id, task: { name, input } });
  return () => {
    if (listeners.delete(id)) post({ id });
  };
}
