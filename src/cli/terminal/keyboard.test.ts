import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { listenToKeyboard, REPEAT_WINDOW_MS } from './keyboard.ts';

/** What is heard when each text arrives at its time. */
function hear(...arrivals) {
  const input = new PassThrough();
  const heard = [];
  let time = 0;
  const listener = { onKey: (key) => heard.push(key), onPaste: (text) => heard.push({ pasted: text }) };
  const stop = listenToKeyboard(input, listener, () => time);
  for (const [at, text] of arrivals) {
    time = at;
    input.emit('data', Buffer.from(text));
  }
  stop();
  return heard;
}

test('keys are named as in a browser', () => {
  const names = hear([0, 'Q1#?\r\n \x7f\b\x1b[A\x1bOD\x1b[3~\x1b[5~\x03\x1bq３']).map(({ name }) => name);
  expect(names.join()).toBe('q,1,#,?,enter,enter, ,backspace,backspace,arrowup,arrowleft,delete,pageup,ctrl-c,alt-q,3');
});

test('a key counts as held until it pauses or another is pressed', () => {
  const heard = hear([0, '\r'], [660, '\r'], [700, '\r'], [700 + REPEAT_WINDOW_MS, '\r'], [1410, '1\r']);
  expect(heard.map(({ mayBeKeyRepeat }) => mayBeKeyRepeat)).toEqual([false, true, true, false, false, false]);
});

test('Enter after a paste is a fresh press, however soon', () => {
  expect(hear([0, '\r\x1b[200~1234\x1b[201~\r']).at(-1)).toEqual({ name: 'enter', mayBeKeyRepeat: false });
});

test('a paste arrives whole, however it is split', () => {
  expect(hear([0, '\x1b[200~Red q'], [1, '\r2\x1b[2'], [2, '01~'])).toEqual([{ pasted: 'Red q\r2' }]);
});
