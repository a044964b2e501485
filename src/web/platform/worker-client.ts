import { proxy, wrap, type Remote } from 'comlink';
import type { InputOf, OutputOf, ProgressOf, TaskName } from './tasks.ts';
import type { WorkerApi } from './worker.ts';

interface Connection {
  readonly api: Remote<WorkerApi>;
  /** Rejects if the worker cannot be loaded, which a call alone would never notice. */
  readonly failure: Promise<never>;
}

let connection: Connection | undefined;
let lastId = 0;

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      connection = undefined;
      worker.terminate();
      reject(new Error('The worker failed'));
    };
  });
  return { api: wrap<WorkerApi>(worker), failure };
}

/** One worker serves every page, so that the solver keeps what it has learned. Rejects once `signal` aborts. */
export async function runTask<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
  onProgress: (progress: ProgressOf<Name>) => void = () => {},
): Promise<OutputOf<Name>> {
  signal.throwIfAborted();
  const { api, failure } = (connection ??= connect());
  const id = ++lastId;
  signal.addEventListener('abort', () => void api.cancel(id));
  const report = proxy((progress: unknown) => signal.aborted || onProgress(progress as ProgressOf<Name>));
  const output = await Promise.race([api.run(id, name, input, report), failure]);
  signal.throwIfAborted();
  return output as OutputOf<Name>;
}
