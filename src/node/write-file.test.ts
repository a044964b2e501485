import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/command.ts';
import { removeAbandonedFiles, writeUserFile, writeWholeFile } from './write-file.ts';

const GONE = spawnSync(process.execPath, ['--version']).pid;
const temporaryOf = (name, writer) => `${name}.codebreaker-${writer}-0123abcd.tmp`;
const namesIn = (folder) => fs.readdirSync(folder).sort();

function folderWith(names) {
  const folder = scratchFolder();
  const yesterday = new Date(Date.now() - 86_400_000);
  for (const name of names) {
    fs.writeFileSync(join(folder, name), 'old');
    fs.utimesSync(join(folder, name), yesterday, yesterday);
  }
  return folder;
}

test.skipIf(process.platform === 'win32')('a file is written through a link, and keeps its mode', () => {
  const folder = folderWith(['real']);
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  fs.chmodSync(real, 0o660);
  fs.symlinkSync(real, link);
  writeWholeFile(link, 'new');
  expect(fs.readFileSync(real, 'utf8')).toBe('new');
  expect(fs.statSync(real).mode & 0o777).toBe(0o660);
  expect(fs.readlinkSync(link)).toBe(real);
  expect(namesIn(folder)).toEqual(['link', 'real']);
});

test.skipIf(process.platform === 'win32')('the longest name can be written', () => {
  const path = join(scratchFolder(), 'x'.repeat(255));
  writeWholeFile(path, 'new');
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
});

test('a data folder loses only the temporaries whose writers are gone', () => {
  const kept = ['a.json', 'a.json.2', 'a.json.20240309', 'a.json.tmp', temporaryOf('a.json', process.pid)];
  const folder = folderWith([...kept, temporaryOf('a.json', GONE), 'a.json.3141592653', 'b.json.name.271828182']);
  fs.writeFileSync(join(folder, 'just-now.json.3141592653'), '');
  removeAbandonedFiles(folder);
  expect(namesIn(folder)).toEqual([...kept, 'just-now.json.3141592653'].sort());
  expect(() => removeAbandonedFiles(join(folder, 'missing'))).not.toThrow();
});

test('a user’s folder loses only the abandoned temporaries of the file that is written', () => {
  const kept = ['a.json', 'a.json.3141592653', temporaryOf('a.json', process.pid), temporaryOf('b.json', GONE)];
  const folder = folderWith([...kept, temporaryOf('a.json', GONE)]);
  writeUserFile(join(folder, 'a.json'), 'new');
  expect(namesIn(folder)).toEqual(kept.sort());
  expect(fs.readFileSync(join(folder, 'a.json'), 'utf8')).toBe('new');
});
