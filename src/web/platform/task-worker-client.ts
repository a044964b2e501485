import { connectTasks } from '../../play/task-client.ts';
import type { RunTask } from '../../play/tasks.ts';

export const runTask: RunTask = connectTasks((onFailure) => {
  const worker = new Worker(new URL('./task-worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => {
    worker.terminate();
    onFailure('not-loaded');
  };
  return worker;
});
