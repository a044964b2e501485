// Challenges: what a finished game sends, what an invitation opens, and who won.
import * as v from 'valibot';
import { addDays } from '../records/calendar.ts';
import { DAILY_SEED_PREFIX } from '../records/classic-save.ts';
import { fieldsOf, isSameSecret, readSent, SENT_LENGTH, unplayed, writeAddress } from '../records/invitation.ts';
import type { Attempt, Duel, Invitation } from '../records/invitation.ts';
import type { LoggedGame } from '../records/log.ts';
import { readRecord, writeRecord } from '../records/record.ts';
import { isSolved } from '../records/round-record.ts';
import { stateOf } from '../records/saves.ts';
import type { SharedGame } from '../records/share-code.ts';
import { LEVELS, sameBoard } from '../rules/board.ts';
import { dealSecret } from '../rules/seed.ts';
import { randomSeed, type Platform } from './platform.ts';
import { readableSaves } from './saves/games-under-way.ts';
import { saveName, type NamedOpening } from './saves/save-names.ts';
import { openSlot, type Slot } from './saves/slot.ts';
import { sharedOpening, toShared } from './shared-games.ts';

export type Side = 'challenge' | 'reply';

export interface Verdict {
  /** Null for a draw, and if neither found the code. */
  readonly winner: Side | null;
  readonly by: 'solving' | 'no-hints' | 'guesses' | 'time' | 'draw' | 'unsolved';
}

/** Finding the code ranks first, then doing so without hints, then fewer guesses, then less time. */
export function judge({ challenge, reply }: Duel): Verdict {
  if (!isSolved(challenge.game) && !isSolved(reply.game)) return { winner: null, by: 'unsolved' };
  const costs: [Verdict['by'], (attempt: Attempt) => number][] = [
    ['solving', ({ game }) => Number(!isSolved(game))],
    ['no-hints', ({ helped }) => Number(helped)],
    ['guesses', ({ game }) => game.guesses.length],
    ['time', ({ seconds }) => seconds ?? NaN],
  ];
  for (const [by, cost] of costs) {
    const lead = cost(reply) - cost(challenge);
    if (lead) return { winner: lead > 0 ? 'challenge' : 'reply', by };
  }
  return { winner: null, by: 'draw' };
}

/** Null for Nim. */
export function attemptOf(logged: LoggedGame): Attempt | null {
  const game = toShared(logged);
  return game && { game, seconds: Math.floor(logged.elapsed / 1000), helped: logged.helped };
}

/** "Beat my 4". One game always makes the same challenge, however many friends it goes to. */
export function challengeOf(logged: LoggedGame): Invitation | null {
  const rival = attemptOf(logged);
  // A race has two players' guesses, an adversary has no secret, and a replay was played with its secret known.
  if (!rival || rival.game.race || rival.game.adversary || logged.origin === 'replay') return null;
  const sent = logged.id.slice(0, SENT_LENGTH);
  return { kind: 'invitation', game: unplayed(rival.game), sent, rival, day: logged.date };
}

/** The `sent` of a code that is set for a friend. With a new one it is a new game, even if they have had that secret. */
export const newSending = (platform: Pick<Platform, 'fillRandom'>): string =>
  randomSeed(platform).slice(0, SENT_LENGTH);

/** The save is named for the whole invitation, so that Continue brings the challenge back too. */
export function invitedOpening(invitation: Invitation): NamedOpening {
  return { ...sharedOpening(invitation.game), saveName: saveName('open', fieldsOf(invitation)) };
}

/** The name of the save in which a friend's code was played to this end. */
export function findInvitedSave({ store }: Platform, logged: LoggedGame): string | undefined {
  if (logged.origin !== 'friend') return undefined;
  return [...readableSaves(store)].find(([, save]) => stateOf(save).endedAt === logged.endedAt)?.[0];
}

const RivalRecord = v.object({ address: v.string() });

const openRivalSlot = (platform: Platform, day: string): Slot<{ address: string }> =>
  openSlot(platform, `daily-challenge-${day}`, (text) => readRecord(text, RivalRecord));

const hasCodeOf = (day: string, { secret }: Pick<SharedGame, 'secret'>): boolean =>
  dealSecret(DAILY_SEED_PREFIX + day, LEVELS.beginner) === secret;

/** The day, still in time, whose code this game has. A duel's link does not say. */
export function findOpenDay(platform: Platform, game: SharedGame): string | undefined {
  const isDailyRules = sameBoard(game.board, LEVELS.beginner) && !game.strict && !game.easy;
  const days = isDailyRules ? [platform.today(), addDays(platform.today(), -1)] : [];
  return days.find((day) => hasCodeOf(day, game));
}

/**
 * A challenge at a daily code is played as that day's, or it would give the secret away. Returns the day, and keeps the
 * challenge for its ending. Null if it is a friend's code like any other, as tomorrow's is.
 */
export function acceptAsDaily(platform: Platform, invitation: Invitation): string | null {
  const { day, game } = invitation;
  if (!day || day > platform.today() || !hasCodeOf(day, game)) return null;
  return openRivalSlot(platform, day).save(writeRecord({ address: writeAddress(invitation) })) ? day : null;
}

function readInvitation(address = ''): Invitation | null {
  const read = readSent(address);
  return read.ok && read.value.kind === 'invitation' ? read.value : null;
}

/** The challenge that was accepted as this day's code. */
export function challengeOnDay(platform: Platform, date: string): Invitation | null {
  const invitation = readInvitation(openRivalSlot(platform, date).load()?.address);
  return invitation?.day === date ? invitation : null;
}

/** The game that this one answers. `address` is where it was played: the page's address, or its save's name. */
export function findRival(platform: Platform, logged: LoggedGame, address?: string): Attempt | null {
  if (!logged.date && logged.origin !== 'friend') return null;
  const { rival, sent } = (logged.date ? challengeOnDay(platform, logged.date) : readInvitation(address)) ?? {};
  const game = toShared(logged);
  const isOwn = sent !== undefined && logged.id.startsWith(sent);
  return rival && game && !isOwn && isSameSecret(rival.game, game) ? rival : null;
}
