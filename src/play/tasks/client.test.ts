import { expect, onTestFinished, test, vi } from 'vitest';
import { LEVELS } from '../../rules/board.ts';
import { connectTasks } from './client.ts';
import { serveTasks } from './server.ts';

const POSITION = { board: LEVELS.beginner, clues: [{ guess: '1122', black: 0, white: 0 }] };
const { signal } = new AbortController();

function startServer() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  serveTasks(port2);
  return port1;
}

test('a task crosses to the other side, with its progress, and a fault in it is a failure', async () => {
  const runTask = connectTasks(startServer);
  const onProgress = vi.fn();
  expect((await runTask('nextGuess', POSITION, signal, onProgress)).value.value.remaining).toBe(256);
  await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith(1));
  expect(await runTask('countCodes', {}, signal, onProgress)).toEqual({ ok: false, error: 'crashed' });
});

test('a cancelled search gives way to the next task', async () => {
  const runTask = connectTasks(startServer);
  const stop = new AbortController();
  const endless = { board: { pegs: 5, colors: 8, repeats: true }, clues: [], possibleOnly: false, seconds: 3600 };
  void runTask('review', endless, stop.signal, () => stop.abort());
  expect((await runTask('nextGuess', POSITION, signal, () => {})).ok).toBe(true);
});

test('a thread that dies fails its tasks, and the next task starts another', async () => {
  const dying = (onFailure) => {
    setTimeout(() => onFailure('not-loaded'));
    return { postMessage() {}, addEventListener() {} };
  };
  const runTask = connectTasks(vi.fn(startServer).mockImplementationOnce(dying));
  expect(await runTask('countCodes', POSITION, signal, () => {})).toEqual({ ok: false, error: 'not-loaded' });
  expect((await runTask('countCodes', POSITION, signal, () => {})).value).toEqual([1296, 256]);
});
