// The far side of the task table: what a browser's worker and Node's thread both expose.
import { expose, releaseProxy, type Endpoint, type Remote } from 'comlink';
import type { Result } from '../../rules/result.ts';
import { runTask, type InputOf, type TaskFailure, type TaskName } from './tasks.ts';

type Report = (progress: unknown) => void;

/** A signal cannot cross threads, so each task has a number by which it is cancelled. */
const running = new Map<number, AbortController>();

const server = {
  async run(
    id: number,
    name: TaskName,
    input: InputOf<TaskName>,
    report: Report,
  ): Promise<Result<unknown, TaskFailure>> {
    const stop = new AbortController();
    running.set(id, stop);
    const result = await runTask(name, input, stop.signal, report);
    running.delete(id);
    (report as Remote<Report>)[releaseProxy]();
    return result;
  },
  cancel: (id: number): void => running.get(id)?.abort(),
};

export type TaskServer = typeof server;

export function serveTasks(endpoint?: Endpoint): void {
  expose(server, endpoint);
}
