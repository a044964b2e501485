// A helper thread. It does the same work as the main thread, and leaves all that it finds in shared memory.
import { workerData } from 'node:worker_threads';
import { Engine, type EngineSetup, type Goal, type Measure, type SearchTask } from '../solver/engine.ts';
import { chooseAll } from './shared-choices.ts';

export type HelperTask = SearchTask | (Goal & { readonly measure: Measure; readonly choices: BigInt64Array });

export interface HelperData {
  readonly setup: EngineSetup;
  readonly thread: number;
  readonly task: HelperTask;
}

const { setup, thread, task } = workerData as HelperData;
const engine = new Engine(setup, thread);
if ('measure' in task) {
  chooseAll(engine, task.choices, task, task.measure, thread);
} else {
  engine.start(task);
  while (!engine.step());
}
