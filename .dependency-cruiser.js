// A folder may import only from those before it.
const layers = [
  'rules',
  'solver',
  'games',
  'coach',
  'puzzles',
  'records',
  'play',
  'text',
  'node',
  'server',
  'cli',
  'web',
];
const tests = '\\.test\\.ts$|/testing/';
const inside = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from: { pathNot: tests, ...from }, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(`${layer}-imports-a-later-layer`, { path: inside([layer]) }, { path: inside(layers.slice(index + 1)) }),
      ),
    forbid('games-import-the-solver', { path: inside(['games']) }, { path: inside(['solver']) }),
    forbid(
      'text-calls-the-solver',
      { path: inside(['text']) },
      { path: inside(['solver']), pathNot: '/limits\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
    forbid('web-imports-node-code', { path: inside(['web']) }, { path: inside(['node', 'server', 'cli']) }),
    forbid(
      'node-builtin-elsewhere',
      { pathNot: `${inside(['node', 'server', 'cli'])}|${tests}` },
      { dependencyTypes: ['core'] },
    ),
    forbid('source-imports-a-test', {}, { path: tests }),
    forbid('circular', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|^scripts/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
