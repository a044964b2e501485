import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { quote } from '../../text/format.ts';
import { CommandError } from '../errors.ts';
import { examples, wholeNumber } from '../options.ts';

interface WebOptions {
  port: number;
  host: string;
  open: boolean;
}

/** Fixed, because a browser's saves belong to the address. */
const DEFAULT_PORT = 4629;
/** The ports after a busy one are tried in order, so that the same stand-in, and its saves, comes up each time. */
const PORTS_TO_TRY = 20;
const HIGHEST_PORT = 65535;

// The build puts this module in dist/, beside dist/web.
const APP_FOLDER = join(dirname(fileURLToPath(import.meta.url)), 'web');

interface Place {
  readonly port: number;
  readonly url: string;
  readonly wasRunning: boolean;
}

function explainSocketError(error: NodeJS.ErrnoException, host: string, port: number): CommandError {
  return new CommandError(
    error.code === 'EACCES'
      ? messages.portForbidden({ port })
      : messages.cannotListen({ host: quote(host), code: String(error.code) }),
  );
}

async function findPlace(host: string, wanted: number): Promise<Place> {
  const { isCodeBreakerAt, serveFolder, urlOf } = await import('../../server/serve.ts');
  const last = Math.min(wanted + PORTS_TO_TRY - 1, HIGHEST_PORT);
  for (let port = wanted; port <= last; port++) {
    try {
      const server = await serveFolder(APP_FOLDER, host, port);
      const taken = (server.address() as AddressInfo).port;
      return { port: taken, url: urlOf(host, taken), wasRunning: false };
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code !== 'EADDRINUSE') throw explainSocketError(error, host, port);
      const url = urlOf(host, port);
      if (await isCodeBreakerAt(url)) return { port, url, wasRunning: true };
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

async function runWeb({ port: wanted, host, open }: WebOptions): Promise<void> {
  // Node would read an empty host as every interface.
  if (host.trim() === '') throw new CommandError(messages.emptyHost());
  if (!existsSync(join(APP_FOLDER, 'index.html'))) throw new CommandError(messages.notBuilt());

  const { port, url, wasRunning } = await findPlace(host, wanted);
  if (wanted !== 0 && port !== wanted) console.error(messages.otherPort({ wanted, port }));
  console.log(wasRunning ? messages.alreadyServing({ url }) : messages.serving({ url }));
  if (open) await openBrowser(url);
}

export function declareCommand(command: Command): void {
  command
    .description(usage.web())
    .option('--port <number>', usage.webPort(), wholeNumber(0, HIGHEST_PORT), DEFAULT_PORT)
    .option('--host <address>', usage.webHost(), '127.0.0.1')
    .option('--no-open', usage.webNoOpen())
    .addHelpText(
      'after',
      examples(['web', usage.exampleBrowser()], ['web --host 0.0.0.0 --no-open', usage.webExamplePhone()]),
    )
    .action(runWeb);
}
