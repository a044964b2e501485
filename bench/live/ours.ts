// `codebreaker web`, played over HTTP: game 11, in which two players take turns at a code of four digits.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../measure.ts';
import { startProcess, trackPlayers, type Contender, type Match } from './load.ts';

interface View {
  revision: number;
  phase: string;
  turn: string;
}

export interface Ours extends Contender {
  /** So far. `storedBytes` is the size of the SQLite file, and is known once the server has stopped. */
  readonly totals: { moves: number; viewBytes: number; storedBytes: number };
}

export async function startOurs(redis?: string): Promise<Ours> {
  const folder = mkdtempSync(join(tmpdir(), 'code-breaker-bench-'));
  const args = ['web', '--no-open', '--no-rate-limit', '--host', '127.0.0.1', '--port', '0'];
  const server = await startProcess(CLI, args, { CODEBREAKER_HOME: folder, CODEBREAKER_REDIS: redis ?? '' });
  const { hostname, port } = new URL(server.url);
  // Moves share connections, as they do behind a proxy.
  const pool = new Agent({ keepAlive: true, maxSockets: 256 });
  const totals = { moves: 0, viewBytes: 0, storedBytes: 0 };

  function open(path: string, token: string | null, body?: object): Promise<IncomingMessage> {
    const headers = token === null ? {} : { authorization: `Bearer ${token}` };
    const how = body ? { method: 'POST', agent: pool } : { agent: false };
    return new Promise((resolve, reject) => {
      const sent = request({ hostname, port, path: `/api/matches${path}`, headers, ...how }, resolve);
      // The server may close an idle connection just as it is used again.
      sent.on('error', (error) => (sent.reusedSocket ? resolve(open(path, token, body)) : reject(error)));
      sent.end(JSON.stringify(body));
    });
  }

  async function post(path: string, token: string | null, body: object): Promise<string> {
    const response = await open(path, token, body);
    let text = '';
    await new Promise((resolve) => response.on('data', (chunk) => (text += chunk)).on('end', resolve));
    if (response.statusCode! >= 300) throw new Error(`The server refused: ${text}`);
    return text;
  }

  async function openMatch(): Promise<Match> {
    const { id, token: left } = JSON.parse(await post('', null, { game: 11, name: 'Ann' }));
    const { token: right } = JSON.parse(await post(`/${id}/seats`, null, { name: 'Bo' }));
    const players = trackPlayers();
    for (const [player, token] of [left, right].entries()) {
      let unread = '';
      (await open(`/${id}/events`, token)).setEncoding('utf8').on('data', (chunk: string) => {
        const events = (unread + chunk).split('\n\n');
        unread = events.pop()!;
        const revision = /"revision":(\d+)/.exec(events.findLast((event) => event.startsWith('data')) ?? '');
        if (revision) players.saw(player, Number(revision[1]));
      });
    }
    let view: View = { revision: 2, phase: 'play', turn: 'right' };
    await players.reach(view.revision);
    return {
      async move() {
        const code = String(1111 * (1 + (view.revision % 8)) + 1);
        const move = view.phase === 'over' ? { type: 'next' } : { type: 'guess', code };
        const answer = await post(`/${id}/moves`, view.turn === 'left' ? left : right, { id: randomUUID(), move });
        view = JSON.parse(answer) as View;
        totals.moves++;
        totals.viewBytes += answer.length;
        await players.reach(view.revision);
      },
    };
  }

  async function stop(): Promise<void> {
    pool.destroy();
    await server.stop();
    totals.storedBytes = statSync(join(folder, 'live', 'matches.db'), { throwIfNoEntry: false })?.size ?? 0;
    rmSync(folder, { recursive: true });
  }

  return { ...server, openMatch, stop, totals };
}
