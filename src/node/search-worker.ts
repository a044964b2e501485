// A helper thread. It runs the same search as the main thread, and all that it finds goes into their shared table.
import { workerData } from 'node:worker_threads';
import { Engine, type EngineSetup, type SearchTask } from '../solver/engine.ts';

export interface HelperData {
  readonly setup: EngineSetup;
  readonly thread: number;
  readonly task: SearchTask;
}

const { setup, thread, task } = workerData as HelperData;
const engine = new Engine(setup, thread);
engine.start(task);
while (!engine.step());
