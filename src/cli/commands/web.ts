import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote } from '../../text/quote.ts';
import { CommandError } from '../errors.ts';
import { isCodeBreakerAt, serveFolder, urlOf } from '../web-server.ts';

export interface WebOptions {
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
  readonly wasRunning: boolean;
}

function explainSocketError(error: NodeJS.ErrnoException, host: string, port: number): CommandError {
  return new CommandError(
    error.code === 'EACCES'
      ? `You may not use port ${port}. Choose one above 1023 with --port.`
      : `Cannot listen on ${quote(host)} (${error.code}). Give --host an address of this machine, such as 127.0.0.1.`,
  );
}

async function findPlace(host: string, wanted: number): Promise<Place> {
  const last = Math.min(wanted + PORTS_TO_TRY - 1, HIGHEST_PORT);
  for (let port = wanted; port <= last; port++) {
    try {
      const server = await serveFolder(APP_FOLDER, host, port);
      return { port: (server.address() as AddressInfo).port, wasRunning: false };
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code !== 'EADDRINUSE') throw explainSocketError(error, host, port);
      if (await isCodeBreakerAt(urlOf(host, port))) return { port, wasRunning: true };
    }
  }
  throw new CommandError(`Ports ${wanted} to ${last} are all in use. Choose another with --port.`);
}

async function openBrowser(url: string): Promise<void> {
  const giveUp = (): void => console.error('No browser could be started. Open the address yourself.');
  try {
    (await (await import('open')).default(url)).once('error', giveUp);
  } catch {
    giveUp();
  }
}

export async function runWeb({ port: wanted, host, open }: WebOptions): Promise<void> {
  // Node would read an empty host as every interface.
  if (host.trim() === '') throw new CommandError('--host is empty. Give an address, such as 127.0.0.1.');
  if (!existsSync(join(APP_FOLDER, 'index.html')))
    throw new CommandError('The web app is not built. Run: npm run build');

  const { port, wasRunning } = await findPlace(host, wanted);
  const url = urlOf(host, port);
  if (wanted !== 0 && port !== wanted) {
    console.error(
      `Another program holds port ${wanted}, so Code Breaker uses ${port}. A browser keeps saves by address: ` +
        `games saved at ${wanted} will not show here, and will be back when that port is free.`,
    );
  }
  console.log(wasRunning ? `Code Breaker is already running at ${url}` : `Code Breaker is at ${url} (Ctrl-C stops it)`);
  if (open) await openBrowser(url);
}
