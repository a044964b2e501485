// Builds dist/: the library and the command, then the web app in dist/web.
import { build as buildLibrary } from 'tsdown';

await buildLibrary({});
