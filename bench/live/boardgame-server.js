// A boardgame.io server at its cheapest: matches in memory, no undo, and a game that only counts turns.
import { createRequire } from 'node:module';

const { Server } = createRequire(process.argv[2])('./server');
const game = {
  name: 'count',
  disableUndo: true,
  setup: () => ({ count: 0 }),
  turn: { maxMoves: 1 },
  moves: { add: ({ G }) => void G.count++ },
};
// Its `run` would listen on every interface.
const server = Server({ games: [game], origins: [] }).app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
