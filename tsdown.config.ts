import { defineConfig, type Rolldown, type UserConfig } from 'tsdown';

const FOR_NODE: UserConfig = {
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  checks: { pluginTimings: false },
};

/** Each of these goes into one file with all that it imports, except what one before it has taken. */
const BUNDLED = {
  start: 'src/cli/main.ts',
  questions: 'src/cli/commands/solve.ts',
  search: 'src/node/solve.ts',
};

/** Node takes longer to find and open a module than to parse it, and left alone `solve` would load over fifty. */
function nameChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) graph.getModuleInfo(user)?.importers.forEach((importer) => users.add(importer));
  // The entry awaits its command, so nothing that a command imports may be in the entry's own file.
  if (id.endsWith(BUNDLED.start)) return null;
  const isUsedBy = (path: string): boolean => [...users].some((user) => user.endsWith(path));
  return Object.entries(BUNDLED).find(([, path]) => isUsedBy(path))?.[0] ?? null;
}

// The library, and then the command. They are built apart, since a file of the library may hold nothing of the
// command's. Vite builds the web app.
export default defineConfig([
  {
    ...FOR_NODE,
    entry: {
      index: 'src/index.ts',
      solver: 'src/solver/index.ts',
      coach: 'src/coach/index.ts',
      puzzles: 'src/puzzles/index.ts',
      node: 'src/node/index.ts',
      'search-worker': 'src/node/search-worker.ts',
      'task-worker': 'src/node/task-worker.ts',
    },
    dts: true,
  },
  {
    ...FOR_NODE,
    entry: { cli: BUNDLED.start },
    dts: false,
    outputOptions: { codeSplitting: { groups: [{ name: nameChunk }] } },
  },
]);
