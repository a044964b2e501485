// The controller of the statistics. The figures show at once; par and accuracy fill in as the coach grades the games.
import { totalLoss } from '../coach/account.ts';
import type { Review } from '../coach/types.ts';
import { isGradable, type LoggedGame } from '../records/log.ts';
import { puzzleStatisticsOf, type PuzzleFigures } from '../records/puzzle-statistics.ts';
import { cluesOf } from '../records/round-record.ts';
import { showsSkill, skillGames, statisticsOf, type Statistics } from '../records/statistics.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from './controller.ts';
import { listDayResults, readDayResults, settleDays, streakDay } from './saves/daily-results.ts';
import { tryReadLog } from './saves/game-log.ts';
import type { Platform } from './platform.ts';
import { trackTask } from './tasks/tracker.ts';
import type { TaskFailure } from './tasks/tasks.ts';

export type StatisticsAction =
  | VisibilityAction
  /** `key` is one of the view's kinds. With `hasTime`, no further game is graded once that says no. */
  | { readonly type: 'show'; readonly key: string; readonly hasTime?: () => boolean };

/** What the review found of one game that shows skill. */
export interface GradedGame extends Pick<LoggedGame, 'id' | 'endedAt'>, Pick<Review, 'accuracy' | 'exact'> {
  /** The guesses lost to the player's choices. */
  readonly loss: number;
}

export type MeanAccuracy = Pick<GradedGame, 'accuracy' | 'exact'>;

export interface Halves {
  readonly earlier: MeanAccuracy;
  readonly later: MeanAccuracy;
  readonly trend: 'up' | 'down' | 'steady';
}

export interface Par {
  readonly guesses: number;
  readonly exact: boolean;
}

export interface StatisticsView {
  /** With `unavailable` the history could not be read, and `kinds` holds only what could. */
  readonly status: 'reading' | 'ready' | 'unavailable';
  /** The latest played comes first. */
  readonly kinds: readonly Statistics[];
  readonly shown: Statistics | null;
  readonly puzzles: readonly PuzzleFigures[];
  /** Of the kind that is shown, oldest first. The latest games are graded first. */
  readonly grades: readonly GradedGame[];
  readonly meanAccuracy: MeanAccuracy | null;
  /** The same for each half of the grades, if both have two or more. */
  readonly halves: Halves | null;
  /** How many grades there are when all is done. */
  readonly gradable: number;
  readonly par: Par | null;
  /** Why games are not graded. The other figures do not depend on it. */
  readonly failure: TaskFailure | null;
  readonly isBusy: boolean;
}

export type StatisticsController = Controller<StatisticsView, StatisticsAction>;

/** Latest first. If no game shows skill, one other is reviewed for its par. */
function gamesToReview(kind: Statistics | null): LoggedGame[] {
  const games = kind ? skillGames(kind) : [];
  return games.length > 0 ? games.reverse() : (kind?.games.filter(isGradable).slice(-1) ?? []);
}

/** An estimate is the mean of a real strategy, so the lowest is the closest. */
function parOf(reviews: readonly Review[]): Par | null {
  if (reviews.length === 0) return null;
  return { guesses: Math.min(...reviews.map(({ par }) => par)), exact: reviews.some(({ parExact }) => parExact) };
}

function meanAccuracyOf(grades: readonly GradedGame[]): MeanAccuracy {
  const total = grades.reduce((sum, { accuracy }) => sum + accuracy, 0);
  return { accuracy: total / grades.length, exact: grades.every(({ exact }) => exact) };
}

/** A change of fewer points than this is no trend. */
const MIN_TREND = 2;

function halvesOf(grades: readonly GradedGame[]): Halves | null {
  const half = Math.floor(grades.length / 2);
  if (half < 2) return null;
  const [earlier, later] = [meanAccuracyOf(grades.slice(0, half)), meanAccuracyOf(grades.slice(half))];
  const change = later.accuracy - earlier.accuracy;
  return { earlier, later, trend: Math.abs(change) < MIN_TREND ? 'steady' : change > 0 ? 'up' : 'down' };
}

export function openStatistics(platform: Platform, { secondsPerGame = 0.3 } = {}): StatisticsController {
  const { subscribe, notify } = createListeners();
  /** Reports no failed writes: all that statistics save can be worked out again from the log. */
  const quietPlatform: Platform = {
    ...platform,
    report: (trouble) => void (trouble.code !== 'cannot-save' && platform.report(trouble)),
  };
  /** By game id. */
  const reviews = new Map<string, Review>();
  let status: StatisticsView['status'] = 'reading';
  let kinds: readonly Statistics[] = [];
  let puzzles: readonly PuzzleFigures[] = [];
  let shown: Statistics | null = null;
  let chosenKey: string | undefined;
  let games: LoggedGame[] = [];
  let reviewing: LoggedGame | undefined;
  let hasTime: (() => boolean) | undefined;
  let isInView = true;
  let readings = 0;

  const grading = trackTask(platform, 'review', ({ value, isRunning }) => {
    if (isRunning) return;
    if (value) {
      reviews.set(reviewing!.id, value);
      // The next game may have the very same rows.
      grading.want(null);
      if (hasTime?.() ?? true) gradeNext();
    }
    notify();
  });

  function gradeNext(): void {
    reviewing = isInView ? games.find(({ id }) => !reviews.has(id)) : undefined;
    const round = reviewing?.round;
    grading.want(
      round
        ? {
            board: round.board,
            clues: cluesOf(round),
            possibleOnly: round.strict,
            limit: round.limit,
            seconds: secondsPerGame,
          }
        : null,
    );
  }

  function show(): void {
    shown = kinds.find(({ key }) => key === chosenKey) ?? kinds[0] ?? null;
    games = gamesToReview(shown);
    gradeNext();
    notify();
  }

  async function read(): Promise<void> {
    const reading = ++readings;
    const log = await tryReadLog(platform);
    if (reading !== readings) return;
    const logged = log.ok ? log.value : log.error.games;
    listDayResults(quietPlatform, logged);
    const expired = log.ok ? settleDays(quietPlatform) : [];
    kinds = statisticsOf([...logged, ...expired], streakDay(quietPlatform, readDayResults(quietPlatform)));
    puzzles = puzzleStatisticsOf(logged);
    status = log.ok ? 'ready' : 'unavailable';
    show();
  }
  void read();

  return {
    subscribe,

    send(action) {
      if (action.type === 'refresh') void read();
      if (action.type === 'in-view') isInView = action.isInView;
      if (action.type === 'show') {
        chosenKey = action.key;
        hasTime = action.hasTime;
      }
      show();
      return DONE;
    },

    view() {
      const reviewed = games.flatMap((game) => (reviews.has(game.id) ? { game, review: reviews.get(game.id)! } : []));
      const grades = reviewed
        .filter(({ game }) => showsSkill(game))
        .map(({ game: { id, endedAt }, review: { rows, exact, accuracy } }) => ({
          id,
          endedAt,
          accuracy,
          loss: totalLoss(rows),
          exact,
        }))
        .reverse();
      const { isRunning, failure = null } = grading.state();
      return {
        status,
        kinds,
        puzzles,
        shown,
        grades,
        meanAccuracy: grades.length > 0 ? meanAccuracyOf(grades) : null,
        halves: halvesOf(grades),
        gradable: games.filter(showsSkill).length,
        // Par is for secrets drawn at random, which an adversary's are not.
        par: games[0]?.round?.adversary ? null : parOf(reviewed.map(({ review }) => review)),
        failure,
        isBusy: status === 'reading' || isRunning,
      };
    },
  };
}
