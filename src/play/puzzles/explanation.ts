// The controllers that only wait for puzzles' slow work: an explanation, and the puzzles of a worksheet.
import type { Explanation } from '../../puzzles/explain.ts';
import type { OrderRefusal, Puzzle, PuzzleOrder } from '../../puzzles/make.ts';
import type { Position } from '../../rules/position.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from '../controller.ts';
import type { Platform } from '../platform.ts';
import type { TaskFailure } from '../tasks/tasks.ts';
import { trackTask } from '../tasks/tracker.ts';

type Action = VisibilityAction | { readonly type: 'retry' };

export interface ExplanationView {
  readonly explanation: Explanation | null;
  readonly failure: TaskFailure | null;
  readonly isBusy: boolean;
}

export function openExplanation(platform: Platform, position: Position): Controller<ExplanationView, Action> {
  const { subscribe, notify } = createListeners();
  const task = trackTask(platform, 'explainPuzzle', notify);
  task.want(position);
  return {
    subscribe,
    send({ type }) {
      if (type === 'retry') task.interrupt();
      task.want(position);
      notify();
      return DONE;
    },
    view() {
      const { value = null, failure = null, isRunning } = task.state();
      return { explanation: value, failure, isBusy: isRunning };
    },
  };
}

export interface WorksheetView {
  /** Those that are ready, each with its answer and the steps to it. */
  readonly puzzles: readonly (Puzzle & Explanation)[];
  readonly refusal: OrderRefusal | null;
  readonly failure: TaskFailure | null;
  readonly isBusy: boolean;
}

/** The first `count` puzzles of a seed. */
export function openWorksheet(
  platform: Platform,
  { count, ...order }: Omit<PuzzleOrder, 'number'> & { readonly count: number },
): Controller<WorksheetView, Action> {
  const { subscribe, notify } = createListeners();
  let puzzles: WorksheetView['puzzles'] = [];
  let isInView = true;
  const task = trackTask(platform, 'makeExplainedPuzzle', ({ value }) => {
    if (value?.ok) puzzles = [...puzzles, value.value];
    makeNext();
    notify();
  });
  const makeNext = (): void =>
    task.want(isInView && puzzles.length < count ? { ...order, number: puzzles.length + 1 } : null);
  makeNext();
  return {
    subscribe,
    send(action) {
      if (action.type === 'retry') task.interrupt();
      if (action.type === 'in-view') isInView = action.isInView;
      makeNext();
      notify();
      return DONE;
    },
    view() {
      const { value, failure = null, isRunning } = task.state();
      return { puzzles, refusal: value?.ok === false ? value.error : null, failure, isBusy: isRunning };
    },
  };
}
