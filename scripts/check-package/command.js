import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { openTerminal } from '../../src/cli/testing/pseudo-terminal.ts';

async function inTerminal(command, args, folder, use) {
  const terminal = openTerminal(command, args, { CODEBREAKER_HOME: join(folder, 'saves') });
  try {
    await use(terminal);
  } finally {
    terminal.kill();
    await terminal.exited;
  }
}

async function checkWebApp(terminal) {
  const [url] = /http:\S+/.exec(await terminal.sees('Ctrl-C'));
  const page = await (await fetch(url)).text();
  assert.match(page, /Code Breaker/);
  const assets = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => path);
  // The page's own script chooses among these, one for each language.
  const scripts = page.match(/core-[\w-]+\.js/g)?.map((name) => `./assets/${name}`);
  assert.ok(scripts, 'the page loads no script');
  for (const path of [...assets, ...scripts]) assert.equal((await fetch(new URL(path, url))).status, 200, path);
  const created = await fetch(`${url}api/matches`, { method: 'POST', body: '{"game":2}' });
  assert.equal(created.status, 201, 'a live match cannot be stored');
}

/** Serves the web app and plays both games with an installed `codebreaker`. */
export async function checkCommand(command, folder) {
  const play = (keys, result) => async (terminal) => {
    await terminal.sees('CODE BREAKER');
    terminal.type(keys);
    await terminal.sees(result);
  };
  await inTerminal(command, ['web', '--no-open', '--port', '0'], folder, checkWebApp);
  await inTerminal(command, ['classic', '--secret', '1234'], folder, play('1122\r1234\r', 'cracked it in 2 guesses'));
  await inTerminal(command, ['cartridge', '--game', '3'], folder, play('123\r123\r', 'cracked 1 2 3 on guess 1'));
  const lines = execSync(`"${command}" classic --secret 1234 --json`, { input: '1234\n', encoding: 'utf8' });
  assert.match(lines, /"status":"won"/);
}
