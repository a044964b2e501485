import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, type Command } from 'commander';
import type { RunningServer, ServerOptions } from '../../server/live/server.ts';
import * as serverMessages from '../../text/messages/server.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { quote } from '../../text/format.ts';
import { CommandError } from '../errors.ts';
import { DEFAULT_PORT, examples, wholeNumber } from '../options.ts';
import { matchOptionsFrom, withMatchOptions, type MatchServerOptions } from '../server-options.ts';

interface WebOptions extends MatchServerOptions {
  port: number;
  host: string;
  open: boolean;
}

/** The ports after a busy one are tried in order, so that the same stand-in, and its saves, comes up each time. */
const PORTS_TO_TRY = 20;
const HIGHEST_PORT = 65535;

// The build puts this module in dist/, beside dist/web.
const APP_FOLDER = join(dirname(fileURLToPath(import.meta.url)), 'web');

interface Place {
  readonly port: number;
  readonly url: string;
  /** Null if Code Breaker was running there already. */
  readonly server: RunningServer | null;
}

function explainSocketError(error: NodeJS.ErrnoException, host: string, port: number): CommandError {
  return new CommandError(
    error.code === 'EACCES'
      ? messages.portForbidden({ port })
      : messages.cannotListen({ host: quote(host), code: String(error.code) }),
  );
}

async function findPlace(options: ServerOptions): Promise<Place> {
  const { host, port: wanted } = options;
  const { isCodeBreakerAt, urlOf } = await import('../../server/serve.ts');
  const { startServer } = await import('../../server/live/server.ts');
  const last = Math.min(wanted + PORTS_TO_TRY - 1, HIGHEST_PORT);
  for (let port = wanted; port <= last; port++) {
    try {
      const server = await startServer({ ...options, port });
      return { port: server.port, url: urlOf(host, server.port), server };
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code !== 'EADDRINUSE') throw explainSocketError(error, host, port);
      const url = urlOf(host, port);
      if (await isCodeBreakerAt(url)) return { port, url, server: null };
    }
  }
  throw new CommandError(messages.portsInUse({ first: wanted, last }));
}

async function openBrowser(url: string): Promise<void> {
  const giveUp = (): void => console.error(messages.noBrowser());
  try {
    (await (await import('open')).default(url)).once('error', giveUp);
  } catch {
    giveUp();
  }
}

/** A second signal ends the process at once. */
function stopOnSignal(server: RunningServer): void {
  const stop = (): void => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    void server.stop().then(() => process.exit(0));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

async function runWeb(options: WebOptions): Promise<void> {
  const { port: wanted, host, open } = options;
  // Node would read an empty host as every interface.
  if (host.trim() === '') throw new CommandError(messages.emptyHost());
  if (!existsSync(join(APP_FOLDER, 'index.html'))) throw new CommandError(messages.notBuilt());

  const { port, url, server } = await findPlace({
    folder: APP_FOLDER,
    host,
    port: wanted,
    ...(await matchOptionsFrom(options)),
  });
  if (server) stopOnSignal(server);
  if (wanted !== 0 && port !== wanted) console.error(messages.otherPort({ wanted, port }));
  console.log(server ? messages.serving({ url }) : messages.alreadyServing({ url }));
  for (const address of server?.reach().addresses ?? []) console.log(serverMessages.othersOpen({ url: address }));
  if (open) await openBrowser(url);
}

export function declareCommand(command: Command): void {
  command
    .description(usage.web())
    .addOption(
      new Option('--port <number>', usage.webPort())
        .argParser(wholeNumber(0, HIGHEST_PORT))
        .default(DEFAULT_PORT)
        .env('CODEBREAKER_PORT'),
    )
    .addOption(new Option('--host <address>', usage.webHost()).default('127.0.0.1').env('CODEBREAKER_HOST'))
    .option('--no-open', usage.webNoOpen());
  withMatchOptions(command)
    .addHelpText(
      'after',
      examples(['web', usage.exampleBrowser()], ['web --host 0.0.0.0 --no-open', usage.webExamplePhone()]),
    )
    .action(runWeb);
}
