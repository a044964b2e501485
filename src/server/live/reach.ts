// Where other devices can find this server, for an invitation.
import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Reach } from '../../play/live/invitation.ts';
import { publicAddress } from '../../play/public-address.ts';
import { urlOf } from '../serve.ts';

export interface Whereabouts {
  /** The address that the server listens on. */
  readonly address: string;
  readonly port: number;
  readonly publicUrl?: string;
}

const isLoopback = (address: string): boolean => /^(::ffff:)?127\.|^::1$/.test(address);

/** Home routers give out 192.168, while 172 is more often a network of containers that no phone is on. */
const unlikeliness = (address: string): number => ['192', '10', '172'].indexOf(address.split('.')[0]!) >>> 0;

/** A caller who came through a proxy, or by a public name, has an address already. The machine's own stay private. */
export function isFromAfar({ headers }: Pick<IncomingMessage, 'headers'>): boolean {
  const url = `http://${headers.host}`;
  const isProxied = (headers['x-forwarded-for'] ?? headers.forwarded) !== undefined;
  return isProxied || (URL.canParse(url) && publicAddress(url) !== null);
}

export function reachOf({ address, port, publicUrl }: Whereabouts, isAfar: boolean, list = networkInterfaces): Reach {
  if (publicUrl !== undefined) return { isLocalOnly: false, addresses: [publicUrl] };
  if (isAfar) return { isLocalOnly: false, addresses: [] };
  if (isLoopback(address)) return { isLocalOnly: true, addresses: [] };
  if (address !== '0.0.0.0' && address !== '::') return { isLocalOnly: false, addresses: [urlOf(address, port)] };
  const addresses = Object.values(list())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !entry.address.startsWith('169.254.'))
    .map((entry) => entry.address)
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
  return { isLocalOnly: false, addresses: addresses.map((own) => urlOf(own, port)) };
}
