// Writes the source files that are not committed: the compiled messages and the WebAssembly.
import { buildMessages } from './build-messages.js';
import { buildWasm } from './build-wasm.js';

buildMessages();
await buildWasm();
