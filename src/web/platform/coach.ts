// What the page needs of the coach. It is fetched with the first task, so that a game starts without it.
import { connectTasks } from '../../play/tasks/client.ts';
import type { RunTask } from '../../play/tasks/tasks.ts';

export { describeAdvice } from '../../text/coach.ts';

export const runTask: RunTask = connectTasks((onFailure) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => {
    worker.terminate();
    onFailure('not-loaded');
  };
  return worker;
});
