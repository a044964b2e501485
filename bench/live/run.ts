import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { HEARTBEAT_SECONDS } from '../../src/server/live/stream.ts';
import { startBoardgame } from './boardgame.ts';
import { costOf, inParallel, openMatches, playAtRate, type Contender, type Match } from './load.ts';
import { startOurs } from './ours.ts';

const SECONDS = 10;
/** Long enough for SQLite to fill its log and begin it again, which is its slowest moment. */
const SQLITE_SECONDS = 35;
const LONG_SERIES = 5000;
const HEADINGS = ['Server', 'Players', 'Moves a second', 'CPU for a move', 'Median', '99th percentile', 'Memory'];
const whole = (number: number): string => Math.round(number).toLocaleString('en');

async function printLoad(
  name: string,
  server: Contender,
  matches: Match[],
  rate: number,
  seconds = SECONDS,
): Promise<number> {
  let times: number[] = [];
  const micros = await costOf(server, rate * seconds, async () => (times = await playAtRate(matches, rate, seconds)));
  const [median, high] = [0.5, 0.99].map((share) => `${whole(times[Math.floor(share * times.length)]!)} ms`);
  const memory = `${whole((await server.usage()).megabytes)} MB`;
  const cells = [name, whole(matches.length * 2), whole(rate), `${whole(micros)} µs`, median, high, memory];
  console.log(`| ${cells.join(' | ')} |`);
  return micros;
}

async function benchSmall(name: string, server: Contender): Promise<number> {
  const micros = await printLoad(name, server, await openMatches(server, 2000), 500);
  await server.stop();
  return micros;
}

async function benchSqlite(): Promise<string[]> {
  const server = await startOurs();
  const matches = await openMatches(server, 10_000);
  await printLoad('Code Breaker, SQLite', server, matches, 1000, SQLITE_SECONDS);
  // Every stream is sent one heartbeat in this time.
  const idle = await costOf(server, 10_000 * HEARTBEAT_SECONDS, () => sleep(HEARTBEAT_SECONDS * 1000));
  const opening = await costOf(server, 500, () => inParallel(500, () => server.openMatch()));
  await server.stop();
  const { moves, viewBytes, storedBytes } = server.totals;
  return [
    `| A connected player who does nothing | ${idle.toFixed(1)} µs of CPU a second |`,
    `| Creating a match, joining it and opening two streams | ${whole(opening)} µs of CPU |`,
    `| A view | ${whole(viewBytes / moves)} bytes |`,
    `| A move in SQLite, with its share of the match | ${whole(storedBytes / moves)} bytes |`,
  ];
}

async function benchRedis(url: string): Promise<string[]> {
  const [server, redis] = [await startOurs(url), new Redis(url)];
  async function used(): Promise<{ micros: number; bytes: number }> {
    const info = await redis.info();
    const field = (name: string): number => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)![1]);
    return { micros: 1e6 * (field('used_cpu_sys') + field('used_cpu_user')), bytes: field('used_memory') };
  }
  const empty = await used();
  const matches = await openMatches(server, 10_000);
  const before = await used();
  await printLoad('Code Breaker, Redis', server, matches, 1000);
  const after = await used();
  redis.disconnect();
  await server.stop();
  return [
    `| A move, in the Redis server | ${whole((after.micros - before.micros) / (1000 * SECONDS))} µs of CPU |`,
    `| A move in Redis, with its share of the match | ${whole((after.bytes - empty.bytes) / server.totals.moves)} bytes |`,
  ];
}

/** New matches and the old one take turns, so that a change in the machine's speed touches both alike. */
async function benchLongSeries(): Promise<string[]> {
  const [rounds, moves] = [6, 195];
  const server = await startOurs();
  const play = async (match: Match, count: number): Promise<void> => {
    for (let n = 0; n < count; n++) await match.move();
  };
  const old = await server.openMatch();
  await play(old, LONG_SERIES);
  let [early, late] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const young = await server.openMatch();
    early += await costOf(server, rounds * moves, () => play(young, moves));
    late += await costOf(server, rounds * moves, () => play(old, moves));
  }
  await server.stop();
  return [
    `| One move at a time, among a match's first ${moves} | ${whole(early)} µs of CPU |`,
    `| The same after ${whole(LONG_SERIES)} moves | ${whole(late)} µs of CPU |`,
  ];
}

export async function benchLive(boardgame?: string, redis?: string): Promise<void> {
  console.log(`| ${HEADINGS.join(' | ')} |\n${'| --- '.repeat(HEADINGS.length)}|`);
  const peer = boardgame && (await benchSmall('boardgame.io, in memory', await startBoardgame(boardgame)));
  const ours = await benchSmall('Code Breaker, SQLite', await startOurs());
  const costs = [...(await benchSqlite()), ...(redis ? await benchRedis(redis) : []), ...(await benchLongSeries())];
  console.log(['', '| What | Costs |', '| --- | --- |', ...costs].join('\n'));
  if (peer) console.log(`\nAt 2,000 players a move takes ${whole((100 * ours) / peer)}% of the CPU of boardgame.io's.`);
}
