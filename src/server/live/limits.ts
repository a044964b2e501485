// Every limit of the match server. Each process counts for itself.
import { isIPv6 } from 'node:net';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refused } from './refusals.ts';

export const MAX_BODY_BYTES = 4096;
/** Joins and moves in one match. */
export const MAX_ENTRIES = 20_000;
export const MAX_SPECTATORS = 100;
/** A further stream ends the seat's oldest, so that dead connections cannot lock a player out. */
export const MAX_STREAMS_FOR_SEAT = 8;
/** Requests that wait for their turn at one match. */
export const MAX_WAITING = 500;

/** So many `points` in `duration` seconds. Moves are counted for a seat, and the rest for an address. */
export const RATES = {
  requests: { points: 6000, duration: 60 },
  matches: { points: 300, duration: 600 },
  misses: { points: 300, duration: 600 },
  streams: { points: 600, duration: 60 },
  moves: { points: 300, duration: 60 },
};

type Rate = keyof typeof RATES;

export interface Limiter {
  /** Counts one, and rejects with `Refused` if that is too many. */
  spend(rate: Rate, key: string): Promise<unknown>;
  /** Rejects if nothing is left to spend. */
  check(rate: Rate, key: string): Promise<void>;
}

export const NO_LIMITS: Limiter = { spend: () => Promise.resolve(), check: () => Promise.resolve() };

function refuse(rate: Rate, { msBeforeNext }: RateLimiterRes): never {
  throw new Refused({ code: 'too-fast', rate, seconds: Math.ceil(msBeforeNext / 1000) });
}

export function createLimiter(): Limiter {
  const counters = new Map(Object.entries(RATES).map(([rate, options]) => [rate, new RateLimiterMemory(options)]));
  return {
    spend: (rate, key) =>
      counters
        .get(rate)!
        .consume(key)
        .catch((count: RateLimiterRes) => refuse(rate, count)),
    async check(rate, key) {
      const count = await counters.get(rate)!.get(key);
      if (count?.remainingPoints === 0 && count.msBeforeNext > 0) refuse(rate, count);
    },
  };
}

/** What an address is counted as. One home has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  // A server on `::` sees an IPv4 caller as ::ffff:1.2.3.4.
  if (address.includes('.') || !isIPv6(address)) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
