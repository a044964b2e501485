// Drives WebKitGTK's MiniBrowser through its WebDriver server, on a screen in memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findWebKit } from '../find-browser.js';
import { PATIENCE_MS } from './player.js';

/** With no sound card, each tune would hold up the page while it looks for one. */
const ARGUMENTS = ['--automation', '--enable-webaudio=false'];

/** As it comes, the toolbar keeps the window wider than a phone. */
const NARROW_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0 }';

async function resize(driver, { width, height }) {
  const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
  const fits = (width, height) => innerWidth === width && innerHeight === height;
  await driver.wait(() => driver.executeScript(fits, width, height), PATIENCE_MS, `No window of ${width}x${height}`);
}

/** A picture waits for the next paint, which on a still page never comes. So one pixel keeps changing. */
async function screenshot(driver) {
  const pixel = await driver.executeScript(() => {
    const pixel = document.body.appendChild(document.createElement('i'));
    pixel.style.cssText = 'position: fixed; inset: 0; width: 1px; height: 1px';
    pixel.animate({ backgroundColor: ['#0002', '#fff2'] }, { duration: 500, iterations: Infinity });
    return pixel;
  });
  const picture = await driver.takeScreenshot();
  await driver.executeScript((pixel) => pixel.remove(), pixel);
  return picture;
}

export async function launch(scratch) {
  mkdirSync(join(scratch, 'gtk-3.0'));
  writeFileSync(join(scratch, 'gtk-3.0/gtk.css'), NARROW_TOOLBAR);
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp']);
  screen.on('exit', (status) => status && console.error(`Xvfb ended with status ${status}: ${screen.stderr.read()}`));
  process.on('exit', () => screen.kill());
  const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
  const env = {
    ...process.env,
    DISPLAY: `:${parseInt(display)}`,
    XDG_CONFIG_HOME: scratch,
    // Without a graphics card, compositing is slower than plain painting.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const [services, drivers] = [[], []];

  /** A server runs only one browser. */
  async function open(size) {
    const service = new DriverService.Builder(findWebKit()).setLoopback(true).setEnvironment(env).build();
    services.push(service);
    const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start(PATIENCE_MS))), {
      'webkitgtk:browserOptions': { args: ARGUMENTS },
    });
    drivers.push(driver);
    await resize(driver, size);
    return {
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      run: (script, ...values) => driver.executeScript(script, ...values),
      click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
      type: (keys) => driver.actions().sendKeys(keys.replaceAll('\n', Key.RETURN)).perform(),
      screenshot: () => screenshot(driver),
    };
  }

  return {
    open,
    version: async () => `WebKitGTK ${(await drivers[0].getCapabilities()).getBrowserVersion()}`,
    async close() {
      await Promise.allSettled(drivers.map((driver) => driver.quit()));
      await Promise.allSettled(services.map((service) => service.kill()));
      screen.kill();
    },
  };
}
