// Builds dist/: the library and the command. Vite adds the web app afterwards.
import { build as buildLibrary } from 'tsdown';
import { buildMessages } from './build-messages.js';
import { buildWasm } from './build-wasm.js';

buildMessages();
await buildWasm();
await buildLibrary({ logLevel: 'warn' });
