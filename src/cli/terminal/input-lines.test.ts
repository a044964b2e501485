import { expect, test } from 'vitest';
import { inputLines } from './input-lines.ts';

const TEXT = '\uFEFF1122\r\n\r\nréd\nx';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(TEXT, 'utf16le').swap16()],
])('lines of %s are given as they end, even if they arrive a byte at a time', async (_, bytes) => {
  let sent = 0;
  async function* trickle() {
    while (sent < bytes.length) yield bytes.subarray(sent, ++sent);
  }
  const lines = [];
  for await (const line of inputLines(trickle())) lines.push([line, sent < bytes.length]);
  expect(lines).toEqual([
    ['1122', true],
    ['réd', true],
    ['x', false],
  ]);
});
