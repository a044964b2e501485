// What friends send each other: a share code, and the options that make it a challenge or the answer to one.
import * as v from 'valibot';
import { fail, ok, type Result } from '../rules/result.ts';
import { tidy } from '../rules/typed-text.ts';
import { CalendarDate } from './schemas.ts';
import { readShareCode, writeShareCode, type SharedGame, type ShareRefusal } from './share-code.ts';

/** One player's finished game. */
export interface Attempt {
  readonly game: SharedGame;
  /** Null if the link did not say. */
  readonly seconds: number | null;
  readonly helped: boolean;
}

/** A secret to crack. */
export interface Invitation {
  readonly kind: 'invitation';
  readonly game: SharedGame;
  /** Tells two sendings of one secret apart, so that each is a game of its own. */
  readonly sent?: string;
  /** The sender's own game, which makes this a challenge. */
  readonly rival?: Attempt;
  /** The secret is this day's daily code. */
  readonly day?: string;
}

/** Two games at one secret. */
export interface Duel {
  readonly kind: 'duel';
  readonly challenge: Attempt;
  readonly reply: Attempt;
}

export type Sent = Invitation | Duel | { readonly kind: 'finished'; readonly game: SharedGame };
export type SentRefusal = ShareRefusal | { readonly code: 'different-secrets' };

/** In the order in which they are written. A code comes last, so that its checksum notices a link that was cut. */
export const SENT_OPTIONS = ['sent', 'day', 'time', 'beat', 'vs'] as const;
export const SENT_LENGTH = 4;

type Options = Partial<Record<(typeof SENT_OPTIONS)[number], string>>;

export const unplayed = (game: SharedGame): SharedGame => ({ ...game, guesses: [] });

const secretKey = (game: SharedGame): string =>
  writeShareCode({ ...unplayed(game), digits: false, notation: undefined });

/** Whether two games have one secret under the same rules, however its pegs were shown. */
export const isSameSecret = (a: SharedGame, b: SharedGame): boolean => secretKey(a) === secretKey(b);

/** The seconds, and `h` after a helped game. */
const writeTime = ({ seconds, helped }: Attempt): string => `${seconds ?? 'x'}${helped ? 'h' : ''}`;

function readAttempt(game: SharedGame, time = ''): Attempt {
  const seconds = /^\d{1,8}(?=h?$)/.exec(time)?.[0];
  return { game, seconds: seconds === undefined ? null : Number(seconds), helped: time.endsWith('h') };
}

/** The first code, and the options that follow it. */
export function fieldsOf(item: Sent): { code: string } & Options {
  if (item.kind === 'duel') {
    const { reply, challenge } = item;
    const time = [reply, challenge].map(writeTime).join('-');
    return { code: writeShareCode(reply.game), time, vs: writeShareCode(challenge.game) };
  }
  const code = writeShareCode(item.game);
  if (item.kind === 'finished') return { code };
  const { sent, day, rival } = item;
  return { code, sent, day, time: rival && writeTime(rival), beat: rival && writeShareCode(rival.game) };
}

const pairsOf = (options: Options): string[] =>
  SENT_OPTIONS.flatMap((name) => (options[name] === undefined ? [] : `${name}=${options[name]}`));

/** The address, after `#/`. */
export function writeAddress(item: Sent): string {
  const fields = fieldsOf(item);
  return [`open?code=${fields.code}`, ...pairsOf(fields)].join('&');
}

/** The same as words, which a shell takes without quotes. */
export function writeShortForm(item: Sent): string {
  const fields = fieldsOf(item);
  return [fields.code, ...pairsOf(fields)].join(' ');
}

/** A second code runs up to the next link, since a typist may have put spaces in it. */
const OPTION = /\b(?:sent=[a-z\d]{4}\b|day=[\d-]{10}|time=[\dxh-]+|(?:beat|vs)=.*?(?=\b(?:code|sent|day|time)=|$))/gs;

/** Reads a link, a short form or a lone share code, with any words around it. */
export function readSent(text: string): Result<Sent, SentRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const options: Options = {};
  const seconds: string[] = [];
  const rest = tidied.value
    // A link that passes through a redirect is percent-encoded once more each time.
    .replace(/%(?:25)*(26|3d)/g, (_, hex) => (hex === '26' ? '&' : '='))
    .replace(OPTION, (option) => {
      const [name, value] = [option.slice(0, option.indexOf('=')), option.slice(option.indexOf('=') + 1)];
      options[name as keyof Options] = value;
      if (name === 'beat' || name === 'vs') seconds.push(`code=${value}`);
      return ' ';
    });
  const first = readShareCode(rest);
  if (!first.ok) return first;
  const second = seconds.length > 0 ? readShareCode(seconds.join(' ')) : ok(null);
  if (!second.ok) return second;
  return combine(first.value, second.value, options);
}

function combine(game: SharedGame, other: SharedGame | null, { sent, day, time }: Options): Result<Sent, SentRefusal> {
  if (other && (other.guesses.length === 0 || !isSameSecret(game, other))) return fail({ code: 'different-secrets' });
  const times = time?.split('-') ?? [];
  if (game.guesses.length === 0) {
    const rival = other ? readAttempt(other, times[0]) : undefined;
    return ok({ kind: 'invitation', game, sent, rival, day: rival && v.is(CalendarDate, day) ? day : undefined });
  }
  if (!other) return ok({ kind: 'finished', game });
  return ok({ kind: 'duel', reply: readAttempt(game, times[0]), challenge: readAttempt(other, times[1]) });
}

/** Reads the options of `#/open`. Those that a chat program adds are ignored. */
export function readSentOptions(options: URLSearchParams): Result<Sent, SentRefusal> {
  const pairs = SENT_OPTIONS.flatMap((name) => options.getAll(name).map((value) => `${name}=${value}`));
  return readSent([options.getAll('code').join('&code='), ...pairs].join('&'));
}
