// The controller of a puzzle: getting it, marking it, its hints, the answer, and the next one.
import { entryOf, findBrokenClue } from '../../puzzles/attempt.ts';
import type { Attempt, BrokenClue, MoveRefusal, PuzzleMove } from '../../puzzles/attempt.ts';
import { COURSE, type Lesson } from '../../puzzles/course.ts';
import { dailyOrder } from '../../puzzles/daily.ts';
import type { Explanation } from '../../puzzles/explain.ts';
import type { OrderRefusal } from '../../puzzles/make.ts';
import { readPuzzleSave, type PuzzleSetup } from '../../records/puzzle-save.ts';
import type { Code } from '../../rules/code.ts';
import type { Entry } from '../../rules/entry.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { createListeners, DONE, isVisibilityAction, newsOf } from '../controller.ts';
import type { Controller, News, ReplyAction, VisibilityAction } from '../controller.ts';
import { randomSeed, type Platform } from '../platform.ts';
import { openSlot } from '../saves/slot.ts';
import type { TaskFailure } from '../tasks/tasks.ts';
import { trackTask } from '../tasks/tracker.ts';
import { createPuzzleHints, type PuzzleHintView } from './hints.ts';
import { creditCopy, puzzleStreak } from './progress.ts';
import { beginPuzzle, openPuzzleSession, type PuzzleSession } from './session.ts';
import { puzzleSaveName, type PuzzleSource } from './source.ts';

export type PuzzleAction =
  | VisibilityAction
  | ReplyAction
  | Exclude<PuzzleMove, { type: 'answer' | 'learn' }>
  /** The pegs in the holes, unless another code is named. */
  | { readonly type: 'answer'; readonly code?: Code }
  | { readonly type: 'undo' | 'hint' | 'check-marks' | 'use-hint' | 'close-hint' | 'retry' }
  /** A solved lesson, from its start. */
  | { readonly type: 'restart' }
  /** Another of the same grade. Asks first if marks would be lost. */
  | { readonly type: 'next' };

export type PuzzleEvent =
  | { readonly type: 'marked'; readonly move: PuzzleMove }
  | { readonly type: 'undone' | 'solved' }
  | ({ readonly type: 'wrong'; readonly code: Code } & BrokenClue);

export type PuzzleRefusal =
  MoveRefusal | { readonly code: 'nothing-to-undo' | 'no-step-to-use' | 'only-one-puzzle' | 'no-puzzle-yet' };

export interface PuzzleScreen extends PuzzleSetup, Attempt {
  readonly entry: Entry;
  readonly isHelped: boolean;
  readonly canUndo: boolean;
  /** Milliseconds. It runs on with no call to the listeners. */
  readonly elapsed: number;
}

/** Why there is no puzzle to play. */
export type PuzzleProblem =
  | OrderRefusal
  | { readonly code: 'failed'; readonly failure: TaskFailure }
  /** The clues fit several codes, or none. */
  | { readonly code: 'not-a-puzzle'; readonly explanation: Explanation };

export interface PuzzleView {
  readonly source: PuzzleSource;
  /** Null while the puzzle is being made, and if there is a `problem`. */
  readonly screen: PuzzleScreen | null;
  readonly problem: PuzzleProblem | null;
  readonly lesson: Lesson | null;
  readonly news: News<PuzzleEvent, PuzzleRefusal>;
  readonly hint: PuzzleHintView | null;
  /** The clues that the hint or a wrong answer names. */
  readonly litClues: readonly number[];
  /** Given once a daily puzzle is solved. */
  readonly streak: number | null;
  readonly confirmation: { readonly kind: 'skip-puzzle' } | null;
  readonly isBusy: boolean;
}

export type PuzzleController = Controller<PuzzleView, PuzzleAction, PuzzleEvent, PuzzleRefusal>;

type Outcome = Result<readonly PuzzleEvent[], PuzzleRefusal>;

export function openPuzzle(platform: Platform, source: PuzzleSource): PuzzleController {
  const { subscribe, notify } = createListeners();
  const name = puzzleSaveName(source);
  const lesson = source.kind === 'lesson' ? COURSE[source.lesson - 1]! : null;
  const isDealt = source.kind === 'daily' || (source.kind === 'grade' && source.seed === undefined);
  let saved: PuzzleSession | null = null;
  let number = 1;
  let news: PuzzleView['news'] = { kind: 'opened' };
  let confirmation: PuzzleView['confirmation'] = null;
  let streak: number | undefined;
  let isInView = true;

  const hints = createPuzzleHints(
    platform,
    () => saved!.current(),
    (hasArrived) => {
      // Marking saves the puzzle, which must not write over what was done elsewhere meanwhile.
      if (!takeUpChanges() && hasArrived && !lesson) saved!.session.markHelped();
      notify();
    },
  );
  const making = trackTask(platform, 'makePuzzle', ({ value }) => {
    const day = source.kind === 'daily' ? source.date : undefined;
    if (value?.ok) begin({ board: value.value.board, clues: value.value.clues, grade: value.value.grade, day, number });
    notify();
  });
  const checking = trackTask(platform, 'explainPuzzle', ({ value }) => {
    if (value?.secret && source.kind === 'clues')
      begin({ board: source.board, clues: source.clues, grade: value.grade });
    notify();
  });

  /** A lesson that shows its technique always has the next step on screen. */
  function resetHint(): void {
    hints.close();
    if (lesson?.isShown && saved?.current().attempt.solution === null) hints.ask('step');
  }

  function takeUpChanges(): boolean {
    if (!saved?.session.refresh()) return false;
    [news, confirmation, streak] = [{ kind: 'opened' }, null, undefined];
    resetHint();
    return true;
  }

  function begin(setup: PuzzleSetup): void {
    const fresh = beginPuzzle(setup, isDealt ? 'dealt' : 'chosen');
    if (saved) saved.replace(fresh);
    else saved = openPuzzleSession(platform, name, fresh);
    saved.session.setInView(isInView);
    news = { kind: 'opened' };
    resetHint();
  }

  function fetchPuzzle(): void {
    making.want(null);
    checking.want(null);
    if (source.kind === 'grade') {
      making.want({ board: source.board, grade: source.grade, seed: source.seed ?? randomSeed(platform), number });
    } else if (source.kind === 'daily') making.want(dailyOrder(source.date));
    else if (source.kind === 'clues') checking.want({ board: source.board, clues: source.clues });
    else if (lesson) begin({ board: lesson.board, clues: lesson.clues, grade: null, lesson: lesson.number });
  }

  function problem(): PuzzleProblem | null {
    const [made, checked] = [making.state(), checking.state()];
    const failure = made.failure ?? checked.failure;
    if (failure) return { code: 'failed', failure };
    if (made.value?.ok === false) return made.value.error;
    return checked.value?.secret === null ? { code: 'not-a-puzzle', explanation: checked.value } : null;
  }

  const playing = (): PuzzleSession | null => (making.state().isRunning || problem() ? null : saved);

  function move(game: PuzzleSession, made: PuzzleMove): Outcome {
    const refusal = game.move(made);
    if (refusal) return fail(refusal);
    resetHint();
    if (made.type !== 'answer') return ok([{ type: 'marked', move: made }]);
    const broken = findBrokenClue(game.current().setup, made.code);
    if (!broken && source.kind === 'copy') creditCopy(platform, game.current());
    return ok([broken ? { type: 'wrong', code: made.code, ...broken } : { type: 'solved' }]);
  }

  function goOn(game: PuzzleSession): Outcome {
    hints.close();
    number = source.kind === 'grade' && source.seed !== undefined ? (game.current().setup.number ?? 1) + 1 : 1;
    fetchPuzzle();
    return DONE;
  }

  function play(game: PuzzleSession, action: PuzzleAction): Outcome {
    const { setup, attempt, moves } = game.current();
    const wasAsked = confirmation !== null;
    if (!isVisibilityAction(action)) confirmation = null;
    switch (action.type) {
      case 'place':
      case 'erase':
      case 'cross':
      case 'clear':
        return move(game, action);
      case 'answer':
        return move(game, { type: 'answer', code: action.code ?? entryOf(setup, attempt) });
      case 'undo':
        if (!game.canUndo()) return fail({ code: attempt.solution ? 'game-over' : 'nothing-to-undo' });
        game.undo();
        resetHint();
        return ok([{ type: 'undone' }]);
      case 'hint':
      case 'check-marks':
        if (attempt.solution) return fail({ code: 'game-over' });
        hints.ask(action.type === 'hint' ? undefined : 'check');
        news = { kind: 'none' };
        return DONE;
      case 'use-hint': {
        const offered = hints.view()?.move;
        return offered ? move(game, offered) : fail({ code: 'no-step-to-use' });
      }
      case 'close-hint':
        hints.close();
        return DONE;
      case 'next':
        if (source.kind !== 'grade') return fail({ code: 'only-one-puzzle' });
        if (attempt.solution || moves.length === 0) return goOn(game);
        confirmation = { kind: 'skip-puzzle' };
        return DONE;
      case 'restart':
        if (lesson && attempt.solution) begin({ ...setup, wasSolved: true });
        return DONE;
      case 'confirm':
        return wasAsked ? goOn(game) : DONE;
      default:
        return DONE;
    }
  }

  function send(action: PuzzleAction): Outcome {
    takeUpChanges();
    if (action.type === 'in-view') {
      isInView = action.isInView;
      saved?.session.setInView(isInView);
    }
    // A hint that arrived unseen would still mark the puzzle as helped.
    if (!isInView && !lesson && hints.view()?.next === null) hints.close();
    if (action.type === 'retry' && problem()?.code === 'failed') fetchPuzzle();
    const game = playing();
    const isIdle = isVisibilityAction(action) || action.type === 'retry';
    const outcome = game ? play(game, action) : isIdle ? DONE : fail({ code: 'no-puzzle-yet' });
    if (!outcome.ok || outcome.value.length > 0) news = newsOf(outcome, news);
    notify();
    return outcome;
  }

  function screenOf({ current, session, canUndo }: PuzzleSession): PuzzleScreen {
    const { setup, attempt, helped } = current();
    const entry = entryOf(setup, attempt);
    return { ...setup, ...attempt, entry, isHelped: helped, canUndo: canUndo(), elapsed: session.elapsed() };
  }

  function view(): PuzzleView {
    const [game, hint] = [playing(), hints.view()];
    const screen = game && screenOf(game);
    const [event] = news.kind === 'played' ? news.events : [];
    return {
      source,
      screen,
      problem: problem(),
      lesson,
      news,
      hint,
      litClues: event?.type === 'wrong' ? [event.number] : (hint?.clues ?? []),
      streak: source.kind === 'daily' && screen?.solution ? (streak ??= puzzleStreak(platform)) : null,
      confirmation,
      isBusy: making.state().isRunning || checking.state().isRunning || (hint !== null && !hint.next && !hint.failure),
    };
  }

  const stored = openSlot(platform, name, readPuzzleSave).load();
  if (stored) begin(stored.setup);
  else fetchPuzzle();
  return { view, send, subscribe };
}
