import { expect, test, vi } from 'vitest';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { expectSound, playCartridge, playClassic } from '../../play/testing/play-on.ts';
import { isSaveName } from '../../records/saves.ts';
import { fuzz, mutatedText } from '../../rules/testing/fuzz.ts';
import { explainAddress } from '../../text/address.ts';
import { readCartridgeAddress } from '../../play/saves/cartridge-address.ts';
import { readClassicAddress } from '../../play/saves/classic-address.ts';
import { explainClassicOptions } from '../../text/classic-options.ts';
import { address } from './address.ts';

// The least of a browser that the address needs, from before it is imported.
const goTo = vi.hoisted(() => {
  const window = new EventTarget();
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('history', { replaceState() {} });
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  return (hash) => {
    location.hash = hash;
    window.dispatchEvent(new Event('hashchange'));
  };
});

const explain = (refusal) => explainAddress(refusal, explainClassicOptions);

const PAGES = [
  {
    page: 'classic',
    queries: ['level=advanced&seed=abc', 'board=3x5&no-repeats&guesses=4&strict', 'secret=red,2,3,4', 'adversary=on'],
    reader: readClassicAddress,
    play: (platform, { saveName, opening }) => playClassic(platform, saveName, opening),
  },
  {
    page: 'cartridge',
    queries: ['game=13', 'game=3&seed=abc', 'seed=%F0%9F%98%80'],
    reader: readCartridgeAddress,
    play: (platform, { saveName, options }) => playCartridge(platform, saveName, options),
  },
].map((page) => ({
  ...page,
  read(query) {
    goTo(`#/${page.page}?${query}`);
    return page.reader(address.value.options);
  },
}));

test.each(PAGES)('a mangled address of $page is refused, or opens a game that can be played', (page) =>
  fuzz(mutatedText(page.queries), {
    read: page.read,
    explain,
    use(game) {
      // Home offers to continue a game by linking to its save's name.
      expect(isSaveName(game.saveName)).toBe(true);
      expect(page.read(game.saveName.split('?')[1] ?? '').value.saveName).toBe(game.saveName);
      const platform = memoryPlatform();
      page.play(platform, game);
      return expectSound(platform);
    },
    examples: [`seed=${'€'.repeat(1000)}`, 'seed=a.set-aside-1'],
    runs: 600,
  }),
);

test.each(PAGES)('an address of $page with a huge value is refused', ({ read }) => {
  expect(explain(read(`seed=${'a'.repeat(1_000_000)}`).error)).toContain('1,000 characters');
});

test.each(PAGES)('an address of $page may have 50 options, and no more', ({ read }) => {
  expect(read('seed=a&'.repeat(50)).ok).toBe(true);
  for (const count of [51, 100_000]) expect(explain(read('seed=a&'.repeat(count)).error)).toContain('the limit is 50');
});

test.each([
  { ...PAGES[0], option: 'guesses' },
  { ...PAGES[1], option: 'game' },
])('a number in an address of $page is in decimal digits, plain or full-width', ({ read, option }) => {
  expect(read(`${option}=１２`)).toMatchObject({ ok: true, value: read(`${option}=12`).value });
  for (const text of ['0x10', '1e1', '0b11', '0o7', '-1', '1.5', '']) {
    expect(read(`${option}=${text}`).ok, text).toBe(false);
  }
});

test.each(PAGES)('tracking parameters in an address of $page are ignored, wherever they stand', ({ read }) => {
  for (const query of ['seed=a&utm_source=x&UTM_medium=y', 'fbclid=x&seed=a', 'seed=a?gclid=x&mc_eid=y']) {
    expect(read(query), query).toEqual(read('seed=a'));
  }
  expect(read('seed=utm_source=x').value.saveName).toContain('utm_source');
});
