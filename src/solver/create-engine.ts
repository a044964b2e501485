import type { Board } from '../rules/board.ts';
import { Engine } from './engine.ts';
import { layOutMemory, MEGABYTE } from './memory-layout.ts';
import { WASM_BASE64 } from './wasm.generated.ts';

let module: WebAssembly.Module | undefined;

/** An engine for one thread. Its memory is not shared, so it runs on any web page. */
export function createEngine(board: Board, possibleOnly: boolean, tableBytes = 32 * MEGABYTE): Engine {
  module ??= new WebAssembly.Module(Uint8Array.from(atob(WASM_BASE64), (char) => char.charCodeAt(0)));
  const layout = layOutMemory(board, 1, tableBytes);
  const memory = new WebAssembly.Memory({ initial: layout.pages, maximum: layout.pages });
  return new Engine({ board, possibleOnly, module, memory, layout });
}
