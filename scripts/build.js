// Builds dist/: the library and the command. Vite adds the web app afterwards.
import { build } from 'tsdown';

await import('./generate.js');
await build({ logLevel: 'warn' });
