// Redraws the PNG icons from src/web/public/icon.svg. Run it after changing that file.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { findChromium } from './find-browser.js';

const folder = 'src/web/public';
const browser = await chromium.launch({ executablePath: findChromium() });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Full bleed, with the pegs inside the circle that a launcher's mask spares.
  await page.setContent(
    `<body style="margin:8%;background:#0f5c5c;overflow:hidden">${readFileSync(`${folder}/icon.svg`)}`,
  );
  await page.screenshot({ path: `${folder}/icon-${size}.png` });
}
await browser.close();
