// Twin matches differ only in their secret. If a viewer is sent the same bytes by both, they have learned nothing of it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { variantOf } from '../../games/cartridge/matrix.ts';
import { LEVELS } from '../../rules/board.ts';
import { codeAt } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';
import { dealSecret } from '../../rules/seed.ts';
import { guess } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

const ROWS = 3;
const withoutDate = (headers) => ({ ...headers, date: null });

/** Plays the guesses, and returns for each of them all that the two players and a spectator had been sent by then. */
async function record(server, game, secret, guesses) {
  const players = await server.pair(game);
  const viewers = [...players, { id: players[0].id }];
  const streams = [];
  for (const viewer of viewers) streams.push(await server.watch(viewer));
  const answers = [];
  const hear = ({ status, headers, raw }) => answers.push([status, withoutDate(headers), raw]);

  async function play(player, move) {
    const answer = await server.send(player, move);
    hear(answer);
    // Refusals are bytes too.
    hear(await server.send(player, guess('0')));
    for (const { id, token } of viewers) hear(await server.call('GET', `matches/${id}`, { token }));
    for (const stream of streams) await stream.sees({ revision: answer.body.revision });
    return answer.body;
  }

  let view = await server.view(players[0]);
  if (game === 'party') view = await play(players[0], { type: 'start' });
  if (view.phase === 'setup') view = await play(players[1], { type: 'secret', code: secret });
  const sent = [];
  for (const [n, code] of guesses.entries()) {
    view = await play(players.find(({ seat }) => seat === view.turn) ?? players[n % 2], guess(code));
    sent.push(JSON.stringify([answers, streams.map(({ headers, raw }) => [withoutDate(headers), raw])]));
  }
  for (const stream of streams) stream.close();
  return sent;
}

test('twin matches send every viewer the same bytes until the marks differ', async () => {
  let seed;
  const server = await serve({ now: () => 1e12, newSeed: () => seed });
  const games = fc.constantFrom(2, 3, 5, 6, 8, 9, 11, 12, 'party');
  const property = fc.asyncProperty(games, fc.uuid(), fc.uuid(), fc.nat(200), async (game, seedA, seedB, from) => {
    const board = game === 'party' ? LEVELS.beginner : variantOf(game).board;
    const [a, b] = [seedA, seedB].map((each) => dealSecret(each, board));
    const count = board.colors ** board.pegs;
    const codes = Array.from({ length: count }, (_, n) => codeAt(board, (from + 7 * n) % count));
    const alike = codes.filter(
      (code) => String(Object.values(score(a, code))) === String(Object.values(score(b, code))),
    );
    fc.pre(a !== b && alike.length >= ROWS);

    // The last guess wins one twin and not the other.
    const guesses = [...alike.slice(0, ROWS), a];
    seed = seedA;
    const first = await record(server, game, a, guesses);
    seed = seedB;
    const second = await record(server, game, b, guesses);
    expect(second[ROWS - 1]).toBe(first[ROWS - 1]);
    expect(second[ROWS]).not.toBe(first[ROWS]);
    expect(first[ROWS]).not.toContain(seedA);
  });
  await fc.assert(property, { numRuns: 15 });
});
