import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { paint } from './canvas.ts';
import { cut } from './cells.ts';
import { wrap } from './shapes.ts';

const line = (width, draw, isUnicode = true) => paint(width, 1, { colors: 0, isUnicode }, draw)[0];

test.each(['小明', 'さくら・ｻｸﾗ', '민준', 'Nguyễn', 'สมศักดิ์', 'ليلى'])(
  'what follows the name %s stands in its own column of a terminal',
  async (name) => {
    const drawn = line(20, (canvas) => [canvas.put(0, 0, name), canvas.put(15, 0, '|')]);
    const terminal = new xterm.Terminal({ allowProposedApi: true });
    await new Promise((resolve) => terminal.write(drawn, resolve));
    expect([drawn.startsWith(name), terminal.buffer.active.cursorX]).toEqual([true, 16]);
  },
);

test.each([
  ['🎲', '🎲    |'],
  ['👍🏽', '👍    |'],
  ['👩‍🚀', '👩🚀  |'],
  ['🇫🇷', '🇫🇷    |'],
  ['\x1b\u202e\ud800', '???   |'],
])('%j is drawn so that terminals agree on its width', (name, drawn) => {
  expect(line(7, (canvas) => [canvas.put(0, 0, name), canvas.put(6, 0, '|')])).toBe(drawn);
});

test('no wide character is split by an edge, a cut, a line break or what is drawn over it', () => {
  expect(line(3, (canvas) => canvas.put(0, 0, '小明'))).toBe('小');
  expect(line(3, (canvas) => canvas.put(-1, 0, '小明'))).toBe(' 明');
  expect(line(4, (canvas) => [canvas.put(0, 0, '小明'), canvas.put(1, 0, 'ab')])).toBe(' ab');
  expect([3, 4].map((width) => cut('小明', width))).toEqual(['小', '小明']);
  expect(wrap('a 小明 b 王小明', 5)).toEqual(['a', '小明', 'b', '王小', '明']);
});

test('a terminal without Unicode is sent none', () => {
  expect(line(9, (canvas) => canvas.put(0, 0, '小é●'), false)).toBe('???*');
});
