// The entry point of the worker that runs the page's tasks.
import { serveTasks } from '../../play/tasks/server.ts';

serveTasks();
