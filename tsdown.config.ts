import { defineConfig } from 'tsdown';

// The library and the command. Vite builds the web app.
export default defineConfig({
  entry: {
    cli: 'src/cli/main.ts',
    index: 'src/index.ts',
    solver: 'src/solver/index.ts',
    coach: 'src/coach/index.ts',
    puzzles: 'src/puzzles/index.ts',
    node: 'src/node/index.ts',
    'search-worker': 'src/node/search-worker.ts',
    'task-worker': 'src/node/task-worker.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: true,
  checks: { pluginTimings: false },
});
