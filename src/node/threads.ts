import { Worker } from 'node:worker_threads';
import { countCodes, type Board } from '../rules/board.ts';
import { Engine, type EngineSetup } from '../solver/engine.ts';
import type { Helpers, StopHelpers } from '../solver/one-step.ts';
import { arenaBytes, FIXED_BYTES, layOutMemory, MEGABYTE } from '../solver/memory-layout.ts';
import type { HelperData, HelperTask } from './search-worker.ts';
import { chooseOnce, createChoices } from './shared-choices.ts';
import { WASM_BASE64 } from './wasm.generated.ts';

/** What Node itself takes, and for each helper thread. */
const RUNTIME_BYTES = 128 * MEGABYTE;
const HELPER_BYTES = 16 * MEGABYTE;
/** What a node of the tree takes, in all its forms up to the JSON text. */
const TREE_BYTES_PER_CODE = 1000;
const MIN_TABLE_BYTES = 4 * MEGABYTE;

// With fewer pairs of a secret and a guess than these, the work ends before a thread has started.
const SHARED_SEARCH_PAIRS = 2e6;
const SHARED_BUILDING_PAIRS = 3e7;

function bytesWithoutTable(board: Board, threads: number): number {
  const tree = TREE_BYTES_PER_CODE * board.colors ** board.pegs;
  return RUNTIME_BYTES + FIXED_BYTES + tree + threads * arenaBytes(board) + (threads - 1) * HELPER_BYTES;
}

export function leastMegabytes(board: Board): number {
  return Math.ceil((bytesWithoutTable(board, 1) + MIN_TABLE_BYTES) / MEGABYTE);
}

/** An engine whose memory has room for as many of the wanted threads as fit under the cap. */
export function createSharedEngine(board: Board, possibleOnly: boolean, wanted: number, megabytes: number): Engine {
  const tableBytes = (threads: number): number => megabytes * MEGABYTE - bytesWithoutTable(board, threads);
  let threads = wanted;
  while (threads > 1 && tableBytes(threads) < threads * MIN_TABLE_BYTES) threads--;
  const layout = layOutMemory(board, threads, tableBytes(threads));
  const module = new WebAssembly.Module(Buffer.from(WASM_BASE64, 'base64'));
  const memory = new WebAssembly.Memory({ initial: layout.pages, maximum: layout.pages, shared: true });
  return new Engine({ board, possibleOnly, module, memory, layout });
}

function startWorkers(setup: EngineSetup, task: HelperTask, leastPairs: number): StopHelpers {
  const pairs = task.secrets.length * (setup.possibleOnly ? task.secrets.length : countCodes(setup.board));
  const helperArenas = pairs < leastPairs ? [] : setup.layout.arenas.slice(1);
  let failure: Error | undefined;
  const workers = helperArenas.map((_, index) => {
    const workerData: HelperData = { setup, thread: index + 1, task };
    // The build puts the worker beside this code. It takes none of the flags that started the process.
    const worker = new Worker(new URL('./search-worker.js', import.meta.url), { workerData, execArgv: [] });
    return worker.on('error', (error: Error) => (failure = error));
  });
  return async () => {
    await Promise.all(workers.map((worker) => worker.terminate()));
    const { start, bytes } = setup.layout.claims;
    new Uint8Array(setup.memory.buffer, start, bytes).fill(0);
    if (failure) throw failure;
  };
}

export function helpersFor(engine: Engine): Helpers {
  return {
    joinSearch: (task) => startWorkers(engine.setup, task, SHARED_SEARCH_PAIRS),
    joinBuilding(secrets, measure) {
      const choices = createChoices();
      const stop = startWorkers(engine.setup, { secrets, measure, choices }, SHARED_BUILDING_PAIRS);
      return { choose: (set) => chooseOnce(engine, choices, set, measure), stop };
    },
  };
}
