// The entry point of the thread that runs the terminal's tasks.
import { workerData } from 'node:worker_threads';
import { serveTasks } from '../play/tasks/server.ts';

serveTasks(workerData as MessagePort);
