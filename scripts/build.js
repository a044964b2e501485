// Builds dist/: the library and the command. Vite adds the web app afterwards.
import { build as buildLibrary } from 'tsdown';

await buildLibrary({ logLevel: 'warn' });
