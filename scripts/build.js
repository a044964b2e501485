// Builds dist/: the library and the command. Vite adds the web app afterwards.
import { build as buildLibrary } from 'tsdown';
import { buildWasm } from './build-wasm.js';

await buildWasm();
await buildLibrary({ logLevel: 'warn' });
