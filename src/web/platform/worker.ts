import { expose } from 'comlink';
import type { Effort } from '../../coach/types.ts';
import { TASKS, type TaskName } from './tasks.ts';

type Task = (input: unknown, effort: Effort<unknown>) => unknown;

const running = new Map<number, AbortController>();
let searches: Promise<unknown> = Promise.resolve();

const api = {
  run(id: number, name: TaskName, input: unknown, report: (progress: unknown) => void): Promise<unknown> {
    const { signal } = running.set(id, new AbortController()).get(id)!;
    const begin = (): unknown => (signal.aborted ? null : (TASKS[name] as Task)(input, { signal, onProgress: report }));
    // Searches share the solver's memory, so they take turns; counting can go between their slices.
    const isSearch = name === 'advise' || name === 'hint' || name === 'review';
    const result = (isSearch ? searches : Promise.resolve()).then(begin).finally(() => running.delete(id));
    if (isSearch) searches = result.catch(() => null);
    return result;
  },
  cancel: (id: number): void => running.get(id)?.abort(),
};

export type WorkerApi = typeof api;

expose(api);
