import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { seconds, wholeNumber } from './options.ts';
import { run, scratchFolder } from './testing/command.ts';

test('every command has help with examples', async () => {
  const { status, stdout } = await run(['--help']);
  const commands = [
    ...stdout
      .split('Commands:')[1]
      .split('Examples:')[0]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  expect(status).toBe(0);
  expect(commands).toEqual(expect.arrayContaining(['web', 'classic', 'cartridge', 'score']));
  for (const name of commands)
    expect((await run([name, '--help'])).stdout).toMatch(new RegExp(`Examples:\\s+codebreaker ${name}`));
});

test.each([
  [['score', '1234', '1122'], '1 black, 1 white\n'],
  [['score', 'White Red Blue Yellow', 'blue,red,green,white', '--json'], '{"black":1,"white":2}\n'],
  [['score', '0 9 grey', 'purple gray orange', '--json'], '{"black":1,"white":2}\n'],
])('%j prints %j', async (args, stdout) => {
  expect(await run(args)).toEqual({ status: 0, stdout, stderr: '' });
});

test('numeric options read full-width digits, and take no other sign for a digit', () => {
  expect(wholeNumber(1, 200)('\u3000１３')).toBe(13);
  expect(seconds('０．５ｓ')).toBe(0.5);
  expect(() => wholeNumber(1, 200)('10²')).toThrow('from 1 to 200');
});

test.each([
  [['clasic'], 'Did you mean classic?'],
  [['classic', '--levle', 'advanced'], 'Did you mean --level?'],
  [['classic', '--level', 'expert'], 'Choose beginner, intermediate or advanced'],
  [['classic', '--secret', '1239'], '--secret: Orange (9) is not in this game'],
  [['cartridge', '--seed', ''], '--seed: A seed is any text'],
  [['cartridge', '--game', '21'], 'from 1 to 20'],
  [['hint', '--time', '9'.repeat(400)], 'Give a number of seconds'],
  [['score', 'bl red', '12'], 'could be black or blue'],
  [['score', '123', '1234'], 'Give two codes of one length'],
  [['\x1b[2Jx'], 'unknown command'],
])('%j is refused in one printable line: %s', async (args, cause) => {
  const { status, stdout, stderr } = await run(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^error: [ -~]+\n$/);
  expect(stderr).toContain(cause);
});

test.each([
  [
    ['score', '12', '21'],
    ['commander', 'env-paths'],
  ],
  [['--help'], ['@noble', 'commander']],
  [
    ['classic', '--json'],
    ['@exodus', '@noble', 'commander', 'env-paths', 'valibot'],
  ],
])('%j loads no library but %j', async (args, libraries) => {
  const spy = join(scratchFolder(), 'spy.mjs');
  const hooks = `import { writeSync } from 'node:fs'; export function load(url, context, next) { writeSync(2, url + ' '); return next(url, context); }`;
  writeFileSync(spy, `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${hooks}`)});`);
  const { stderr } = await run(args, '', { NODE_OPTIONS: `--import=${pathToFileURL(spy)}` });
  const loaded = [...stderr.matchAll(/node_modules\/([^/]+)/g)].map(([, name]) => name);
  expect(loaded).toContain('commander');
  expect(loaded.filter((name) => !libraries.includes(name))).toEqual([]);
});
