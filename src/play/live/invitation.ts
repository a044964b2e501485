// How a match is named to a friend: its short code and its link.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../rules/result.ts';
import { request, type MatchServer, type ServerRefusal } from './client.ts';
import { formatMatchCode, matchAddress } from './match-code.ts';

/** Where the server listens, as its health route says. */
export interface Reach {
  readonly isLocalOnly: boolean;
  /** The best first. With none, the address that the caller used is the one to pass on. */
  readonly addresses: readonly string[];
}

export interface MatchInvitation {
  readonly code: string;
  readonly link: string;
  /** Whether the link opens only on the server's own machine. */
  readonly isLocalOnly: boolean;
  /** The same link by the machine's other networks. */
  readonly otherLinks: readonly string[];
}

const Health = v.object({
  reach: v.object({ isLocalOnly: v.boolean(), addresses: v.array(v.pipe(v.string(), v.regex(/^https?:/), v.url())) }),
});

export async function askReach(server: MatchServer): Promise<Result<Reach, ServerRefusal>> {
  const health = await request(server, 'health', (answer) => v.is(Health, answer));
  if (!health.ok) return health.error.code === 'no-such-match' ? fail({ code: 'no-server' }) : health;
  return ok(health.value.reach);
}

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** An address that reached the server from elsewhere, as through a proxy, is better than any that the server knows. */
export function invitationTo(id: string, { address }: MatchServer, reach: Reach | null): MatchInvitation {
  const isOwnMachine = LOOPBACK.test(new URL(address).hostname);
  const others = isOwnMachine && reach && !reach.isLocalOnly ? reach.addresses : [];
  const [link, ...otherLinks] = (others.length > 0 ? others : [address]).map(
    (home) => new URL(`#/${matchAddress(id)}`, home).href,
  );
  const isLocalOnly = isOwnMachine && reach !== null && others.length === 0;
  return { code: formatMatchCode(id), link: link!, isLocalOnly, otherLinks };
}
