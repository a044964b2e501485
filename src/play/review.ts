// The controller of a finished game's review. Estimates show first, and are refined for as long as it is in view.
import { findTurningPoint, type TurningPoint } from '../coach/turning-point.ts';
import type { Review, Survey } from '../coach/types.ts';
import { cluesOf } from '../records/round-record.ts';
import type { SharedGame } from '../records/share-code.ts';
import type { Clue } from '../rules/clue.ts';
import { fail } from '../rules/result.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from './controller.ts';
import type { Platform } from './platform.ts';
import { trackTask } from './tasks/tracker.ts';
import type { TaskFailure } from './tasks/tasks.ts';

/** As many codes as anyone would page through. */
const MAX_LISTED = 1500;

export type ReviewAction =
  | VisibilityAction
  /** Lists the lowest of the codes that were left after this row, counted from 1. */
  | { readonly type: 'list-codes'; readonly row: number; readonly limit?: number }
  | { readonly type: 'close-list' }
  | { readonly type: 'retry' };

export interface CodeList {
  readonly row: number;
  /** Null while they are counted. */
  readonly survey: Survey | null;
  readonly failure: TaskFailure | null;
}

export interface ReviewView {
  readonly game: SharedGame;
  readonly clues: readonly Clue[];
  /** An adversary chooses its answers, so a game against one has none. */
  readonly hasLuck: boolean;
  /** How many codes were possible at the start, and after each row. They need no solver. */
  readonly counts: readonly number[] | null;
  /** Null at first, and always for a race, which is not graded. */
  readonly review: Review | null;
  readonly turningPoint: TurningPoint | null;
  readonly isRefining: boolean;
  readonly failure: TaskFailure | null;
  readonly list: CodeList | null;
  readonly isBusy: boolean;
}

export type ReviewController = Controller<
  ReviewView,
  ReviewAction,
  never,
  { readonly code: 'no-such-row'; readonly rows: number }
>;

/** The players of a race take turns. Neither a log nor a share code names them. Rows count from 0. */
export const isFirstPlayers = (index: number): boolean => index % 2 === 0;

const countExact = (review: Review | null): number => review?.rows.filter(({ exact }) => exact).length ?? 0;

/** With `isGraded` off only the codes are counted and listed, as they are for a race. */
export function openReview(platform: Platform, game: SharedGame, { isGraded = true } = {}): ReviewController {
  const { board, strict, race, adversary } = game;
  const clues = cluesOf(game);
  const { subscribe, notify } = createListeners();
  let review: Review | null = null;
  let listed: { readonly row: number; readonly limit: number } | null = null;
  let isInView = true;

  const counting = trackTask(platform, 'countCodes', notify);
  const listing = trackTask(platform, 'listCodes', notify);
  const grading = trackTask(platform, 'review', ({ value, progress }) => {
    // A review that starts again must not take back what the earlier one proved.
    if (progress && countExact(progress) >= countExact(review)) review = progress;
    review = value ?? review;
    notify();
  });
  const trackers = [counting, listing, grading];

  function work(): void {
    // The list may be a screen of its own, over the review.
    listing.want(listed && { board, clues: clues.slice(0, listed.row), limit: listed.limit });
    counting.want({ board, clues });
    if (!isInView) grading.interrupt();
    else if (isGraded && !race) grading.want({ board, clues, possibleOnly: strict, limit: game.limit });
  }
  work();

  return {
    subscribe,

    send(action) {
      if (action.type === 'list-codes') {
        if (!clues[action.row - 1]) return fail({ code: 'no-such-row', rows: clues.length });
        listed = { row: action.row, limit: action.limit ?? MAX_LISTED };
      }
      if (action.type === 'close-list') listed = null;
      if (action.type === 'in-view') isInView = action.isInView;
      if (action.type === 'retry') for (const tracker of trackers) tracker.interrupt();
      work();
      notify();
      return DONE;
    },

    view: () => ({
      game,
      clues,
      hasLuck: !adversary,
      counts: counting.state().value ?? null,
      review,
      turningPoint: review && findTurningPoint(review, { hasLuck: !adversary }),
      isRefining: grading.state().isRunning,
      failure: grading.state().failure ?? counting.state().failure ?? null,
      list: listed && {
        row: listed.row,
        survey: listing.state().value ?? null,
        failure: listing.state().failure ?? null,
      },
      isBusy: trackers.some(({ state }) => state().isRunning),
    }),
  };
}
