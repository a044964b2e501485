// The options of `web` that concern live matches. Each can come from the environment.
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import type { ServerOptions } from '../server/live/server.ts';
import { quote } from '../text/format.ts';
import * as messages from '../text/messages/server.ts';
import { CommandError } from './errors.ts';

export interface MatchServerOptions {
  redis?: string;
  publicUrl?: string;
  trustProxy?: true;
  rateLimit: boolean;
}

export function withMatchOptions(command: Command): Command {
  return command
    .addOption(new Option('--redis <url>', messages.redisOption()).env('CODEBREAKER_REDIS'))
    .addOption(new Option('--public-url <url>', messages.publicUrlOption()).env('CODEBREAKER_PUBLIC_URL'))
    .option('--trust-proxy', messages.trustProxyOption())
    .option('--no-rate-limit', messages.noRateLimitOption());
}

/** Commander would take any value of the variable as a yes, even 0. */
function switchIn(name: string): boolean | undefined {
  const value = process.env[name]?.trim();
  if (!value) return undefined;
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off)$/i.test(value)) return false;
  throw new CommandError(messages.badSwitch({ name, value: quote(value) }));
}

/** The refusal does not repeat the address, which may hold a password. */
function parseUrl(text: string, form: RegExp, refusal: string): string {
  if (URL.canParse(text) && form.test(new URL(text).href)) return new URL(text).href;
  throw new CommandError(refusal);
}

export async function matchOptionsFrom(
  options: MatchServerOptions,
): Promise<Omit<ServerOptions, 'folder' | 'host' | 'port'>> {
  const { dataFolder } = await import('../node/data-folder.ts');
  const { redis, publicUrl } = options;
  return {
    place: redis
      ? { redis: parseUrl(redis, /^rediss?:\/\/[^/]+(\/\d*)?(\?.*)?$/, messages.badRedis()) }
      : { file: join(dataFolder(), 'live', 'matches.db') },
    publicUrl: publicUrl
      ? parseUrl(publicUrl, /^https?:\/\/[^@?#]+$/, messages.badPublicUrl()).replace(/\/?$/, '/')
      : undefined,
    trustsProxy: options.trustProxy ?? switchIn('CODEBREAKER_TRUST_PROXY') ?? false,
    limitsRates: options.rateLimit && (switchIn('CODEBREAKER_RATE_LIMIT') ?? true),
    writeLog: (line) => console.error(line),
  };
}
