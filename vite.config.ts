import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const SOURCES = ['script', 'style', 'img', 'font', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`);
const POLICY = ["default-src 'none'", ...SOURCES, "base-uri 'none'", "form-action 'none'"].join('; ');

/** In the page itself, so that it holds on any static host. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

/** Vite lists the licences of the scripts that it bundles, but not of a font. */
const fontLicense: Plugin = {
  name: 'font-license',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/outfit/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
  },
};

const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  manifest: {
    name: 'Code Breaker',
    short_name: 'Code Breaker',
    description: 'Crack a secret code of colors or digits, or outwit the computer at Nim.',
    theme_color: '#0f5c5c',
    background_color: '#f7efe1',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  // Pages are told apart after the #, so no other address needs the app as a fallback.
  workbox: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], clientsClaim: true, navigateFallback: null },
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the app run from any folder of any static host.
  base: './',
  logLevel: 'warn',
  plugins: [contentSecurityPolicy, fontLicense, offline],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.txt' },
  },
});
