// The controller of two games at one secret, side by side.
import { isSameSecret, SENT_LENGTH, unplayed, writeShortForm } from '../records/invitation.ts';
import type { Attempt, Duel, Invitation } from '../records/invitation.ts';
import type { LoggedGame } from '../records/log.ts';
import { draw } from '../rules/seed.ts';
import { attemptOf, findOpenDay, judge, type Side, type Verdict } from './challenge.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from './controller.ts';
import { coachFigure, type Figure } from './ending.ts';
import type { Platform } from './platform.ts';
import { openReview } from './review.ts';
import { readKnownGames } from './saves/known-games.ts';

export type DuelAction = VisibilityAction | { readonly type: 'uncover' };

export interface DuelPlayer extends Attempt {
  readonly side: Side;
  /** The time, if the link gave it, and the accuracy. */
  readonly figures: readonly Figure[];
}

export interface DuelView extends Verdict {
  readonly duel: Duel;
  /** `covered` if this device has not played the secret, as when a result is sent to a group. */
  readonly status: 'reading' | 'covered' | 'shown';
  /** The finished games could not be read, so the secret may have been played here after all. */
  readonly isLogUnreadable: boolean;
  /** The side that was played on this device, if either was. */
  readonly own: Side | null;
  /** The player's own game comes first. */
  readonly players: readonly DuelPlayer[];
  /** The challenge, for someone who has yet to play it. */
  readonly invitation: Invitation;
  readonly isBusy: boolean;
}

export type DuelController = Controller<DuelView, DuelAction>;

const SIDES: readonly Side[] = ['challenge', 'reply'];

function isSameAttempt(a: Attempt, b: Attempt): boolean {
  return String(a.game.guesses) === String(b.game.guesses) && (b.seconds ?? a.seconds) === a.seconds;
}

export function openDuel(platform: Platform, duel: Duel, { isCovered = true } = {}): DuelController {
  const { subscribe, notify } = createListeners();
  const { challenge } = duel;
  const reviews = { challenge: openReview(platform, challenge.game), reply: openReview(platform, duel.reply.game) };
  for (const side of SIDES) reviews[side].subscribe(notify);
  // The same each time, so that opening this link again goes on with that game.
  const sent = draw(writeShortForm(duel), 'sent', 0, 16 ** SENT_LENGTH)
    .toString(16)
    .padStart(SENT_LENGTH, '0');
  const [game, day] = [unplayed(challenge.game), findOpenDay(platform, challenge.game)];
  const invitation: Invitation = { kind: 'invitation', game, sent, rival: challenge, day };
  let status: DuelView['status'] = 'reading';
  let own: Side | null = null;
  let isLogUnreadable = false;

  function recognize(log: readonly LoggedGame[] | null): void {
    isLogUnreadable = log === null;
    const played = (log ?? [])
      .filter(({ round }) => round?.secret === challenge.game.secret)
      .map((logged) => ({ ...attemptOf(logged)!, isFriends: logged.origin === 'friend' }))
      .filter(({ game }) => isSameSecret(game, challenge.game));
    const isPlayed = (side: Side): boolean => played.some((attempt) => isSameAttempt(attempt, duel[side]));
    // Two games can be alike to the second, and then it is the reply that was played as a friend's code.
    const likelier = played.every(({ isFriends }) => isFriends) ? SIDES.toReversed() : SIDES;
    own = likelier.find(isPlayed) ?? null;
    status = isCovered && played.length === 0 ? 'covered' : 'shown';
    notify();
  }
  void readKnownGames(platform).then(recognize);

  function playerOn(side: Side): DuelPlayer {
    const { seconds } = duel[side];
    const time: Figure[] = seconds === null ? [] : [{ name: 'time', value: 1000 * seconds, status: 'exact' }];
    return { ...duel[side], side, figures: [...time, coachFigure('accuracy', reviews[side].view())] };
  }

  return {
    subscribe,

    send(action) {
      if (action.type !== 'uncover') for (const side of SIDES) reviews[side].send(action);
      else if (status === 'covered') status = 'shown';
      notify();
      return DONE;
    },

    view: () => ({
      ...judge(duel),
      duel,
      status,
      isLogUnreadable,
      own,
      players: (own === 'reply' ? SIDES.toReversed() : SIDES).map(playerOn),
      invitation,
      isBusy: status === 'reading' || SIDES.some((side) => reviews[side].view().isBusy),
    }),
  };
}
