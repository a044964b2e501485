// A player's side of the match routes, over real HTTP.
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

export const patiently = { timeout: 60_000, interval: 10 };

function open(url, { method, token, body, headers }) {
  return new Promise((resolve, reject) => {
    const sent = typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
    const options = { method, headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers } };
    request(url, options, resolve).on('error', reject).end(sent);
  });
}

/** `url` is the server's, and ends in a slash. */
export function clientOf(url, headers = {}) {
  async function call(method, path, options = {}) {
    const response = await open(`${url}api/${path}`, { method, headers, ...options });
    const raw = await text(response);
    return { status: response.statusCode, headers: response.headers, raw, body: raw && JSON.parse(raw) };
  }

  async function takeSeat(path, body) {
    const answer = await call('POST', path, { body });
    expect(answer.status, answer.raw).toBe(201);
    return answer.body;
  }

  // A player is `{ id, token, seat }`, and a spectator `{ id }`.
  const create = (body) => takeSeat('matches', body);
  const join = async ({ id }, name) => ({ id, ...(await takeSeat(`matches/${id}/seats`, { name })) });
  const send = ({ id, token }, move, moveId = randomUUID()) =>
    call('POST', `matches/${id}/moves`, { token, body: { id: moveId, move } });

  return {
    url,
    call,
    create,
    join,
    send,
    view: async ({ id, token }) => (await call('GET', `matches/${id}`, { token })).body,
    async pair(game, options) {
      const left = await create({ game, name: 'Ann', ...options });
      return [left, await join(left, 'Bo')];
    },
    /** Sends a move that must be accepted, and returns the view. */
    async play(player, move, moveId) {
      const answer = await send(player, move, moveId);
      expect(answer.status, answer.raw).toBe(200);
      return answer.body;
    },
    /** Resolves with the first view. */
    async watch({ id, token }) {
      const response = await open(`${url}api/matches/${id}/events`, { token, headers });
      expect(response.statusCode).toBe(200);
      const stream = {
        raw: '',
        headers: response.headers,
        isClosed: false,
        views: () => [...stream.raw.matchAll(/^data: (.*)\n\n/gm)].map(([, view]) => JSON.parse(view)),
        sees: (part) => expect.poll(() => stream.views().at(-1), patiently).toMatchObject(part),
        close: () => void response.destroy(),
      };
      response.setEncoding('utf8').on('data', (chunk) => (stream.raw += chunk));
      response.on('error', () => {}).on('close', () => (stream.isClosed = true));
      onTestFinished(stream.close);
      await expect.poll(() => stream.views().length, patiently).toBeGreaterThan(0);
      return stream;
    },
  };
}

export const guess = (code) => ({ type: 'guess', code });
export const refusalOf = ({ status, body }) => [status, body.refused?.code];
