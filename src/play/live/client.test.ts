import { expect, onTestFinished, test, vi } from 'vitest';
import { matches } from '../../server/testing/stored-matches.ts';
import { request, watchMatch } from './client.ts';

test('a stream that is asked to renew stays open until its successor speaks, and the player sees no trouble', async () => {
  const streams = [];
  async function fetch(url, { signal }) {
    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    streams.push({ url, signal, say: (event) => void writer.write(`${event}\n\n`) });
    return new Response(readable, { headers: { 'Content-Type': 'text/event-stream' } });
  }
  const watcher = { onView: vi.fn(), onTrouble: vi.fn() };
  const stop = watchMatch({ address: 'http://localhost/', fetch }, 'BBBBBB', 'token', watcher);
  onTestFinished(stop);
  const closed = () => streams.map(({ signal }) => signal.aborted);
  const patiently = { timeout: 60_000 };

  streams[0].say(':');
  streams[0].say(': renew');
  await expect.poll(closed, patiently).toEqual([false, false]);
  streams[1].say(`data: ${JSON.stringify(matches[0].view)}`);
  await expect.poll(closed, patiently).toEqual([true, false]);
  streams[1].say(': renew');
  await expect.poll(closed, patiently).toEqual([true, false, false]);
  stop();
  expect(closed()).toEqual([true, true, true]);
  expect(streams[2].url).toMatch(/events\?renew$/);
  expect(watcher.onView.mock.calls).toEqual([[matches[0].view]]);
  expect(watcher.onTrouble).not.toHaveBeenCalled();
});

test.each([
  [2000, true],
  [200_000, false],
])('an answer of %i objects is read: %s', async (count, isRead) => {
  const server = { address: 'http://localhost/', fetch: async () => Response.json({ rows: Array(count).fill({}) }) };
  const answer = await request(server, 'matches/BBBBBB', (body) => body !== null);
  expect(answer).toMatchObject(isRead ? { ok: true } : { error: { code: 'no-server' } });
});
