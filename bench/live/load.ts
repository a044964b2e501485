// Plays many matches at a steady rate against a server in a process of its own, and measures that process.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** The server answers any message with its own use of the machine, and ends when the benchmark does or it cannot start. */
const REPORTER = `data:text/javascript,process.on('message',()=>process.send(process.resourceUsage())).on('disconnect',()=>process.exit()).channel.unref()`;

export interface Match {
  /** Makes the next move, and resolves when both players have been sent it. */
  move(): Promise<void>;
}

export interface Server {
  readonly url: string;
  /** Microseconds of processor time so far, in all threads and in the system, and the peak resident size. */
  usage(): Promise<{ micros: number; megabytes: number }>;
  stop(): Promise<void>;
}

export interface Contender extends Server {
  /** Seats and connects two players. */
  openMatch(): Promise<Match>;
}

/** The program must print its address. */
export async function startProcess(file: string, args: string[], env: NodeJS.ProcessEnv): Promise<Server> {
  const child: ChildProcess = fork(file, args, {
    execArgv: ['--import', REPORTER],
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  const url = /http:\S+/.exec(String(await Promise.race([once(child.stdout!, 'data'), exited])))?.[0];
  if (!url) throw new Error(`${file} did not start`);
  return {
    url,
    async usage() {
      child.send('usage');
      const [{ userCPUTime, systemCPUTime, maxRSS }] = (await once(child, 'message')) as [NodeJS.ResourceUsage];
      return { micros: userCPUTime + systemCPUTime, megabytes: maxRSS / 1024 };
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** The server's microseconds for each of the `count` things that `work` does. */
export async function costOf(server: Server, count: number, work: () => Promise<unknown>): Promise<number> {
  const before = await server.usage();
  await work();
  return ((await server.usage()).micros - before.micros) / count;
}

/** Does `work` for each number below `count`, 50 at a time. */
export async function inParallel(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const workers = Array.from({ length: 50 }, async () => {
    while (next < count) await work(next++);
  });
  await Promise.all(workers);
}

/** The matches are left from 0 to 11 moves in, so that views are of every length and the server is warm. */
export async function openMatches(server: Contender, players: number): Promise<Match[]> {
  const matches: Match[] = [];
  await inParallel(players / 2, async (index) => {
    const match = (matches[index] = await server.openMatch());
    for (let move = 0; move < index % 12; move++) await match.move();
  });
  return matches;
}

/** Milliseconds for each move, sorted. Each is counted from when it was due, so a stall cannot hide the moves it held up. */
export async function playAtRate(matches: readonly Match[], rate: number, seconds: number): Promise<number[]> {
  const times: number[] = [];
  const turns = matches.map(() => Promise.resolve());
  const start = performance.now();
  for (let n = 0; n < rate * seconds; n++) {
    const due = start + (n * 1000) / rate;
    while (performance.now() < due) await sleep(1);
    const index = n % matches.length;
    turns[index] = turns[index]!.then(() => matches[index]!.move()).then(
      () => void times.push(performance.now() - due),
    );
  }
  await Promise.all(turns);
  return times.sort((a, b) => a - b);
}

/** Tells when both players have reached a revision. */
export function trackPlayers(): {
  saw(player: number, revision: number): void;
  reach(revision: number): Promise<void>;
} {
  const seen = [-1, -1];
  let check = (): void => {};
  return {
    saw(player, revision) {
      seen[player] = revision;
      check();
    },
    reach: (revision) =>
      new Promise((resolve) => {
        check = () => void (Math.min(...seen) >= revision && resolve());
        check();
      }),
  };
}
