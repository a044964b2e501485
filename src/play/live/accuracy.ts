// Everyone's accuracy in a party's finished round. Each device works it out for itself, with the coach's review.
import type { MatchView, PartyPlayerView } from '../../games/match/types.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Platform } from '../platform.ts';
import type { MeanAccuracy } from '../statistics.ts';
import { trackTask } from '../tasks/tracker.ts';
import { inRankOrder } from './standing.ts';

/** Thirty players are graded one after another. */
const SECONDS_PER_PLAYER = 0.3;

export interface Grading {
  /** Null stops the work. */
  readonly follow: (view: MatchView | null) => void;
  /** By seat. */
  readonly accuracies: () => ReadonlyMap<number, MeanAccuracy>;
  readonly isBusy: () => boolean;
}

const cluesOf = ({ marks, guesses }: PartyPlayerView): Clue[] =>
  (guesses ?? []).map((guess, row) => ({ guess, ...marks[row]! }));

export function createGrading(platform: Platform, onChange: () => void): Grading {
  let accuracies = new Map<number, MeanAccuracy>();
  let shown: MatchView | null = null;
  let seat = 0;

  const review = trackTask(platform, 'review', ({ value, isRunning }) => {
    if (isRunning) return;
    if (value) {
      accuracies.set(seat, { accuracy: value.accuracy, exact: value.exact });
      gradeNext();
    }
    onChange();
  });

  function gradeNext(): void {
    // The next player may have the very same rows.
    review.want(null);
    // The coach is silent while the round is on.
    if (shown?.game !== 'party' || shown.phase !== 'over') return;
    const next = inRankOrder(shown).find((player) => player.marks.length > 0 && !accuracies.has(player.seat));
    if (!next) return;
    seat = next.seat;
    const { board, guesses: limit } = shown;
    review.want({ board, clues: cluesOf(next), possibleOnly: false, limit, seconds: SECONDS_PER_PLAYER });
  }

  return {
    follow(view) {
      const isSameRound = view?.round === shown?.round && view?.phase === shown?.phase;
      shown = view;
      if (isSameRound) return;
      accuracies = new Map();
      gradeNext();
    },
    accuracies: () => accuracies,
    isBusy: () => review.state().isRunning,
  };
}
