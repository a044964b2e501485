// What a player can do and see, on a device that a driver has opened.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 120_000;
const POLL_MS = 30;

/** Runs in the page. The middle of the first match, once it has come to rest and a finger could reach it. */
function findTarget(selector, text) {
  const found = [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text));
  if (!found || document.fonts.status !== 'loaded' || document.querySelector('[aria-busy=true]')) return null;
  found.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return found.contains(document.elementFromPoint(...middle)) ? middle : null;
}

/** Runs in the page. */
function finishMotion() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  }
}

/** Runs in the page. Its width and height, and where its content ends. */
function measurePage() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const bottoms = [...document.querySelectorAll('main > *, main > * > *')].map(
    (part) => part.getBoundingClientRect().bottom,
  );
  return [scrollWidth, scrollHeight, Math.max(...bottoms)];
}

/** Runs in the page. A download would open the system's dialog, so the file is taken as it leaves the page. */
function catchDownload() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => (window.downloaded = text));
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

/** Runs in the page. */
function chooseFile(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'games.json'));
  const input = Object.assign(document.querySelector('input[type=file]'), { files: transfer.files });
  input.dispatchEvent(new Event('change'));
}

/** Runs in the page. The next write to IndexedDB never ends by itself. */
function stallDatabase() {
  IDBObjectStore.prototype.put = function () {
    window.isWriting = true;
    this.count().onsuccess = () => this.put();
  };
}

export function playerOn(device, { url, size: { width, height }, screenshots }) {
  async function metNoFault() {
    const faults = await device.run(() => sessionStorage.faults);
    assert.equal(faults, '', `The page went wrong at ${width}x${height}:\n${faults}`);
  }

  async function picture(path) {
    const setOpacity = (opacity) => device.run((to) => (document.documentElement.style.opacity = to), opacity);
    await setOpacity('1');
    writeFileSync(path, await device.screenshot(), 'base64');
    await setOpacity('0');
  }

  /** Runs a script in the page until it returns something. */
  async function waitFor(what, script, ...values) {
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(POLL_MS)) {
      const result = await device.run(script, ...values);
      if (result) return result;
      await metNoFault();
    }
    assert.fail(`At ${width}x${height} there is no ${what} in:\n${await device.run(() => document.body.innerText)}`);
  }

  const sees = (selector, text = '') =>
    waitFor(
      `${selector} with "${text}"`,
      // Some of the page's spaces are no-break ones.
      (selector, text) =>
        [...document.querySelectorAll(selector)].some((it) => it.textContent.replace(/\s/g, ' ').includes(text)),
      selector,
      text,
    );

  async function press(selector, text) {
    await sees(selector, text);
    await device.run(finishMotion);
    await device.click(...(await waitFor(`way to press "${text}"`, findTarget, selector, text)));
  }

  return {
    sees,
    press,
    metNoFault,
    type: device.type,
    reload: device.reload,
    hears: (text) => sees('[role="status"]', text),
    valueOf: (selector) => waitFor(selector, (selector) => document.querySelector(selector)?.value, selector),
    seesAllOf: (selector) =>
      waitFor(
        `${selector} that shows all of its text`,
        (selector) => document.querySelector(selector).scrollHeight <= document.querySelector(selector).clientHeight,
        selector,
      ),
    hasTurn: () => sees('title', 'Your turn'),
    upload: (text) => device.run(chooseFile, text),

    async visit(address, selector) {
      // From the app itself, a new address would not load the page afresh.
      await device.goto('about:blank');
      await device.goto(new URL(address, url).href);
      await sees(selector);
    },

    async download(selector, text) {
      await device.run(catchDownload);
      await press(selector, text);
      return waitFor('download', () => window.downloaded);
    },

    async isLeftWriting(act) {
      await device.run(stallDatabase);
      await act();
      await waitFor('write to IndexedDB', () => window.isWriting);
    },

    /** A finished game waits in localStorage until IndexedDB has it. */
    hasNoGameWaiting: () =>
      waitFor('end of writing', () => Object.keys(localStorage).every((key) => !key.includes('unsettled'))),

    async looksAt(name, { mayScroll = false } = {}) {
      await device.run(finishMotion);
      if (screenshots) await picture(join(screenshots, `${name}-${width}.png`));
      const [across, down, bottom] = await device.run(measurePage);
      assert.ok(across <= width && (mayScroll || down <= height), `${name} is ${across}x${down} in ${width}x${height}`);
      assert.ok(mayScroll || bottom > height * 0.9, `${name} ends at ${bottom} in ${width}x${height}`);
    },
  };
}
