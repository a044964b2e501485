import { readFileSync } from 'node:fs';
import { button, expect, go, status, test, visit } from './support.ts';

// Short enough to be quoted whole. An element made from it can be found by its id.
const MARKUP = '<i id=planted>';
const planted = (page) => page.locator('#planted');

test('markup in an address is shown as text', async ({ page }) => {
  const value = encodeURIComponent(MARKUP);
  const options = ['classic?level', 'classic?board', 'cartridge?game', 'solver?board'];
  for (const address of [...options.map((option) => `${option}=${value}`), `classic?${value}`, `cartridge?${value}`]) {
    await go(page, address);
    await expect(page.getByRole('main'), address).toContainText(MARKUP);
    await expect(planted(page)).toHaveCount(0);
  }
});

test('markup in a file, or in its name, never becomes an element', async ({ page }) => {
  const upload = (text) =>
    page
      .locator('input[type="file"]')
      .setInputFiles({ name: MARKUP, mimeType: 'text/html', buffer: Buffer.from(text) });
  await visit(page, 'stats');
  await upload(MARKUP);
  await expect(status(page).filter({ hasText: `"${MARKUP}" is not an export` })).toBeVisible();

  const record = JSON.parse(readFileSync('src/records/fixtures/classic-1.json', 'utf8'));
  record.setup.seed = MARKUP;
  const name = `classic?secret=1234&seed=${encodeURIComponent(MARKUP)}`;
  await upload(JSON.stringify({ version: 1, kind: 'code-breaker-export', games: [], records: [{ name, record }] }));
  await expect(status(page).filter({ hasText: '1 save' })).toBeVisible();
  await visit(page, '');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveAttribute('href', `#/${name}`);
  await expect(planted(page)).toHaveCount(0);
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(button(page, /^Copy guess 2/)).toBeVisible();
  await expect(planted(page)).toHaveCount(0);
});

test('the content security policy blocks inline scripts, handlers and styles', async ({ page }) => {
  // The browser logs each breach as an error, which would fail the test.
  page.removeAllListeners('console');
  await visit(page, 'classic');
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|:/);

  await page.evaluate(() => {
    Object.assign(window, { ran: [], blocked: [] });
    addEventListener('securitypolicyviolation', (event) => window.blocked.push(event.effectiveDirective));
    const markup = `<script>ran.push('script')</script><b id="bait" onclick="ran.push('handler')"></b>
      <style>main { display: none }</style>`;
    document.body.append(document.createRange().createContextualFragment(markup));
    document.getElementById('bait').click();
  });
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.blocked)].sort()))
    .toEqual(['script-src-attr', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate(() => window.ran)).toEqual([]);
  await expect(page.getByRole('main')).toBeVisible();
});
