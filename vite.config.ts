import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the app run from any folder of any static host.
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.txt' },
  },
});
