import { existsSync, readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Board } from '../rules/board.ts';
import { compile, startWithTable } from '../solver/create-engine.ts';
import { Engine, type EngineSetup } from '../solver/engine.ts';
import type { Helpers, StopHelpers } from '../solver/job.ts';
import {
  arenaBytes,
  CHECKPOINT_BYTES,
  FIXED_BYTES,
  layOutMemory,
  MEGABYTE,
  usefulTableBytes,
} from '../solver/memory-layout.ts';
import type { HelperData, HelperTask } from './search-worker.ts';
import { createChoices, findChoice, shareChoice } from './shared-choices.ts';
import { WASM_BASE64 } from './wasm.generated.ts';

/** What Node itself takes, and for each helper thread. */
const RUNTIME_BYTES = 128 * MEGABYTE;
const HELPER_BYTES = 16 * MEGABYTE;
/** What a node of the tree takes, in all its forms up to the JSON text. */
const TREE_BYTES_PER_CODE = 1000;
const MIN_TABLE_BYTES = 4 * MEGABYTE;
/** The addresses that V8 and the C library reserve for a thread, most of which are never used. */
const HELPER_ADDRESS_BYTES = 768 * MEGABYTE;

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

/**
 * An engine whose memory has room for as many of the wanted threads as fit under the cap. Throws `SolverUnavailable`.
 */
export function createSharedEngine(
  game: Pick<EngineSetup, 'board' | 'possibleOnly' | 'keys'>,
  wanted: number,
  megabytes: number,
): Engine {
  const { board } = game;
  const tableBytes = (threads: number): number => megabytes * MEGABYTE - bytesWithoutTable(board, threads);
  let threads = wanted;
  while (threads > 1 && tableBytes(threads) < threads * MIN_TABLE_BYTES) threads--;
  const module = compile(WASM_BASE64);
  const wholeTable = Math.min(tableBytes(threads), usefulTableBytes(board));
  return startWithTable(wholeTable, (small) => {
    // When the system refuses the memory, the threads are cut in step with the table.
    const arenas = Math.ceil((threads * small) / wholeTable);
    const layout = layOutMemory(board, arenas, { large: CHECKPOINT_BYTES, small });
    const memory = new WebAssembly.Memory({ initial: layout.pages, maximum: layout.pages, shared: true });
    return new Engine({ ...game, module, memory, layout });
  });
}

/**
 * How many more threads fit under `ulimit -v`. One too many is not an error that can be caught: V8 ends the process.
 */
function roomForHelpers(): number {
  const read = (file: string, pattern: RegExp): number =>
    Number(existsSync(file) ? pattern.exec(readFileSync(file, 'utf8'))?.[1] : undefined);
  const limit = read('/proc/self/limits', /^Max address space +(\d+)/m);
  const used = 1024 * read('/proc/self/status', /^VmSize:\s+(\d+)/m);
  return limit && used ? Math.max(0, Math.floor((limit - used) / HELPER_ADDRESS_BYTES) - 1) : Infinity;
}

/** Helpers only save time, and the main thread does whatever they leave. So one that fails is left out. */
function startHelpers(setup: EngineSetup, task: HelperTask, count: number): Worker[] {
  const workers: Worker[] = [];
  try {
    const most = Math.min(count, roomForHelpers());
    while (workers.length < most) {
      const workerData: HelperData = { setup, thread: workers.length + 1, task };
      // The build puts the worker beside this code. It takes none of the flags that started the process.
      const worker = new Worker(new URL('./search-worker.js', import.meta.url), { workerData, execArgv: [] });
      workers.push(worker.on('error', () => {}));
    }
  } catch {
    // The system allows no more threads.
  }
  return workers;
}

function shareWork(engine: Engine, task: HelperTask, leastPairs: number): StopHelpers {
  const { setup } = engine;
  const isWorthSharing = engine.countPairs(task.secrets) >= leastPairs;
  const workers = isWorthSharing ? startHelpers(setup, task, setup.layout.arenas.length - 1) : [];
  return async () => {
    await Promise.all(workers.map((worker) => worker.terminate()));
    const { start, bytes } = setup.layout.claims;
    new Uint8Array(setup.memory.buffer, start, bytes).fill(0);
  };
}

export function helpersFor(engine: Engine): Helpers {
  return {
    joinSearch: (task) => shareWork(engine, task, SHARED_SEARCH_PAIRS),
    joinBuilding(goal, measure) {
      const choices = createChoices();
      return {
        find: (set) => findChoice(choices, set),
        share: (set, guess) => shareChoice(choices, set, guess),
        stop: shareWork(engine, { ...goal, measure, choices }, SHARED_BUILDING_PAIRS),
      };
    },
  };
}
