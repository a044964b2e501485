// The controller of a finished game's ending. What the game itself tells shows at once, and the rest fills in.
import type { Seat } from '../games/cartridge/types.ts';
import type { Duel, Invitation, Sent } from '../records/invitation.ts';
import { hasTwoPlayers, isGradable, isWon, type LoggedGame } from '../records/log.ts';
import type { SharedGame } from '../records/share-code.ts';
import { standingAfter, type Standing } from '../records/standing.ts';
import { attemptOf, challengeOf, findRival, judge, type Verdict } from './challenge.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from './controller.ts';
import type { Platform } from './platform.ts';
import { openReview, type ReviewView } from './review.ts';
import { isInTime, listedDays, needsListing, readDayResults, streakDay } from './saves/daily-results.ts';
import { readKnownGames } from './saves/known-games.ts';
import { toShared } from './shared-games.ts';

export interface Figure {
  readonly name: 'guesses' | 'moves' | 'time' | 'par' | 'accuracy' | 'streak';
  /** Null while it is worked out, and if it cannot be. A time is in milliseconds. */
  readonly value: number | null;
  readonly status: 'exact' | 'estimated' | 'waiting' | 'unavailable';
}

export interface EndingView {
  readonly logged: LoggedGame;
  /** Null for Nim. */
  readonly game: SharedGame | null;
  /** Between two players, the seat that won or `nobody`. */
  readonly outcome: 'won' | 'lost' | Seat | 'nobody';
  /** Which figures there are never changes, so nothing moves as they arrive. */
  readonly figures: readonly Figure[];
  readonly standing: Standing | null;
  /** After a loss, how many codes still fitted the clues. */
  readonly codesLeft: number | null;
  /** "Beat my 4". */
  readonly challenge: Invitation | null;
  /** What goes back to the friend who sent this code. */
  readonly reply: Sent | null;
  /** If the game answered a challenge. The player's side is `reply`. */
  readonly duel: (Duel & Verdict) | null;
  readonly isBusy: boolean;
}

export type EndingController = Controller<EndingView, VisibilityAction>;

function outcomeOf(logged: LoggedGame): EndingView['outcome'] {
  if (hasTwoPlayers(logged)) return logged.winner ?? 'nobody';
  return isWon(logged) ? 'won' : 'lost';
}

export function coachFigure(name: 'par' | 'accuracy', { review, failure }: ReviewView): Figure {
  if (!review) return { name, value: null, status: failure ? 'unavailable' : 'waiting' };
  const isExact = name === 'par' ? review.parExact : review.exact;
  return { name, value: review[name], status: isExact ? 'exact' : 'estimated' };
}

/** The daily code's days are listed apart, so its ending never reads the log. */
async function readStanding(platform: Platform, logged: LoggedGame, signal: AbortSignal): Promise<Standing | null> {
  const log = logged.date && !needsListing(platform) ? listedDays(platform) : await readKnownGames(platform, signal);
  // Later days are left out, so seen from today an earlier day's streak would seem to have ended.
  const isOld = logged.date !== undefined && !isInTime(logged.date, platform.today());
  const today = isOld ? logged.date : logged.date ? streakDay(platform, readDayResults(platform)) : platform.today();
  return log && standingAfter(logged, log, today);
}

/** `address` is where the game was played, which says whether it answers a challenge. */
export function toFriends(
  platform: Platform,
  logged: LoggedGame,
  address?: string,
): Pick<EndingView, 'challenge' | 'reply' | 'duel'> {
  const [rival, own] = [findRival(platform, logged, address), attemptOf(logged)];
  const duel: Duel | null = rival && own && { kind: 'duel', challenge: rival, reply: own };
  return {
    challenge: challengeOf(logged),
    reply: duel ?? (own && logged.origin === 'friend' ? { kind: 'finished', game: own.game } : null),
    duel: duel && { ...duel, ...judge(duel) },
  };
}

export function openEnding(platform: Platform, logged: LoggedGame, address?: string): EndingController {
  const { subscribe, notify } = createListeners();
  const game = toShared(logged);
  const fixed = { logged, game, outcome: outcomeOf(logged), ...toFriends(platform, logged, address) };

  const review = game && isGradable(logged) ? openReview(platform, game) : null;
  review?.subscribe(notify);

  const hasStreak =
    !hasTwoPlayers(logged) && (logged.origin === 'dealt' || (logged.origin === 'daily' && !logged.late));
  /** Undefined until it has been read. */
  let standing: Standing | null | undefined = hasStreak ? undefined : null;
  let reading: AbortController | null = null;

  function followStanding(isInView: boolean): void {
    if (!isInView) reading?.abort();
    if (!isInView || standing !== undefined || reading?.signal.aborted === false) return;
    const { signal } = (reading = new AbortController());
    void readStanding(platform, logged, signal).then((read) => {
      if (signal.aborted) return;
      standing = read;
      notify();
    });
  }
  followStanding(true);

  function figures(graded: ReviewView | undefined): Figure[] {
    const known = (name: Figure['name'], value: number): Figure => ({ name, value, status: 'exact' });
    const streak: Figure = standing
      ? known('streak', standing.streak)
      : { name: 'streak', value: null, status: standing === undefined ? 'waiting' : 'unavailable' };
    return [
      game ? known('guesses', game.guesses.length) : known('moves', logged.nim!.moves.length),
      known('time', logged.elapsed),
      // Par is for secrets drawn at random, which an adversary's are not.
      ...(graded && !game?.adversary ? [coachFigure('par', graded)] : []),
      ...(graded ? [coachFigure('accuracy', graded)] : []),
      ...(hasStreak ? [streak] : []),
    ];
  }

  return {
    subscribe,

    send(action) {
      if (action.type !== 'in-view') return DONE;
      followStanding(action.isInView);
      review?.send(action);
      return DONE;
    },

    view() {
      const graded = review?.view();
      return {
        ...fixed,
        figures: figures(graded),
        standing: standing ?? null,
        codesLeft: isWon(logged) ? null : (graded?.counts?.at(-1) ?? null),
        isBusy: standing === undefined || graded?.isBusy === true,
      };
    },
  };
}

/** The ending of whichever game a controller has finished last: null while a game is being played. */
export function followEnding(
  platform: Platform,
  game: Controller<{ readonly finished: LoggedGame | null }, VisibilityAction, unknown, unknown>,
  address?: string,
): Controller<EndingView | null, VisibilityAction> {
  const { subscribe, notify } = createListeners();
  let ending: EndingController | null = null;

  function follow(): void {
    const { finished } = game.view();
    if (finished?.id !== ending?.view().logged.id) {
      ending?.send({ type: 'in-view', isInView: false });
      ending = finished && openEnding(platform, finished, address);
      ending?.subscribe(notify);
    }
    notify();
  }
  game.subscribe(follow);
  follow();

  return {
    subscribe,
    view: () => ending?.view() ?? null,
    send(action) {
      game.send(action);
      return ending?.send(action) ?? DONE;
    },
  };
}
