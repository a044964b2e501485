// Starts the WebAssembly, or says why it cannot start.
import { countCodes, type Board } from '../rules/board.ts';
import { Engine } from './engine.ts';
import { layOutMemory, MEGABYTE, PAGE, usefulTableBytes, type TableBytes } from './memory-layout.ts';
import { SolverUnavailable } from './unavailable.ts';
import { WASM_BASE64 } from './wasm.generated.ts';

/** A smaller table than this would save next to no memory. */
const MIN_RETRY_BYTES = MEGABYTE;

export function compile(base64: string): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') throw new SolverUnavailable('no-webassembly');
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // SIMD is the only recent feature that the module uses. A valid module fails where a page's policy forbids it.
    const isValid = WebAssembly.validate(bytes);
    const reason = cause instanceof RangeError ? 'no-memory' : isValid ? 'no-webassembly' : 'no-simd';
    throw new SolverUnavailable(reason, { cause });
  }
}

/** While the system refuses the memory, tries again with a quarter of the table. That costs time, never truth. */
export function startWithTable(bytes: number, start: (bytes: number) => Engine): Engine {
  try {
    return start(bytes);
  } catch (cause) {
    if (!(cause instanceof RangeError || cause instanceof SolverUnavailable)) throw cause;
    if (bytes <= MIN_RETRY_BYTES) throw new SolverUnavailable('no-memory', { cause });
    return startWithTable(Math.ceil(bytes / 4), start);
  }
}

/** The table for a whole solve. */
function tableToSolve(board: Board): number {
  return Math.min(32 * MEGABYTE, usefulTableBytes(board));
}

/** The coach searches for seconds at a time, and a second of search fills less than a megabyte. */
export function tableToCoach(board: Board): number {
  return Math.min(4 * MEGABYTE, PAGE + countCodes(board) ** 2 / 4);
}

/** Few of the sets that a search meets are large. */
function divide(bytes: number): TableBytes {
  return { small: bytes, large: Math.max(PAGE, bytes / 4) };
}

let module: WebAssembly.Module | undefined;

/**
 * An engine for one thread. Its memory is not shared, so it runs on any web page; and it begins with only the table,
 * and grows as the work needs. Throws `SolverUnavailable`.
 */
export function createEngine(board: Board, possibleOnly: boolean, tableBytes = tableToSolve(board)): Engine {
  const compiled = (module ??= compile(WASM_BASE64));
  return startWithTable(tableBytes, (bytes) => {
    const layout = layOutMemory(board, 1, divide(bytes));
    const memory = new WebAssembly.Memory({ initial: layout.arenas[0]!.start / PAGE, maximum: layout.pages });
    return new Engine({ board, possibleOnly, module: compiled, memory, layout });
  });
}
