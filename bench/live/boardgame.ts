// boardgame.io, played over its WebSocket protocol with the client library that it installs.
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProcess, trackPlayers, type Contender, type Match } from './load.ts';

const SERVER = fileURLToPath(new URL('boardgame-server.js', import.meta.url));

/** `folder` is that of the package. */
export async function startBoardgame(folder: string): Promise<Contender> {
  const manifest = join(resolve(folder), 'package.json');
  const { io } = createRequire(manifest)('socket.io-client');
  const server = await startProcess(SERVER, [manifest], { NODE_ENV: 'production' });
  let [matches, isStopped] = [0, false];

  /** A move would otherwise wait for ever. */
  function giveUp(reason: unknown): void {
    if (!isStopped) throw new Error(`A player of boardgame.io lost its connection: ${reason}`);
  }

  async function openMatch(): Promise<Match> {
    const id = String(matches++);
    const players = trackPlayers();
    const sockets = [0, 1].map((player) =>
      io(`${server.url}count`, { transports: ['websocket'], forceNew: true, reconnection: false })
        .on('update', (_: string, state: { _stateID: number }) => players.saw(player, state._stateID))
        .on('connect_error', giveUp)
        .on('disconnect', giveUp),
    );
    for (const [player, socket] of sockets.entries()) {
      await new Promise((synced) => socket.once('sync', synced).emit('sync', id, String(player), undefined, 2));
    }
    let revision = 0;
    return {
      move() {
        const playerID = String(revision % 2);
        const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
        sockets[revision % 2].emit('update', action, revision, id, playerID);
        return players.reach(++revision);
      },
    };
  }

  function stop(): Promise<void> {
    isStopped = true;
    return server.stop();
  }

  return { ...server, openMatch, stop };
}
