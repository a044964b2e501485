// A puzzle's hint, told in stages: where to look, what kind of reasoning, and then the step itself.
import { holesNamedBy } from '../../coach/deduction/reason.ts';
import type { PuzzleMove } from '../../puzzles/attempt.ts';
import type { NextStep } from '../../puzzles/next-step.ts';
import type { PuzzleGame } from '../../records/puzzle-save.ts';
import type { Platform } from '../platform.ts';
import type { TaskFailure } from '../tasks/tasks.ts';
import { trackTask } from '../tasks/tracker.ts';

/** `check` only says whether a mark is wrong, and which. */
export type HintStage = 'where' | 'how' | 'step' | 'check';

export interface PuzzleHintView {
  readonly stage: HintStage;
  /** Null while it is worked out, or if that failed. */
  readonly next: NextStep | null;
  readonly failure: TaskFailure | null;
  readonly hasMore: boolean;
  /** How often this stage was asked for again. */
  readonly repeats: number;
  /** The move that marks what was found, once that has been told. */
  readonly move: PuzzleMove | null;
  /** What to light up. */
  readonly clues: readonly number[];
  readonly holes: readonly number[];
}

export interface PuzzleHints {
  readonly view: () => PuzzleHintView | null;
  /** Opens this stage, or else the next. */
  readonly ask: (stage?: HintStage) => void;
  readonly close: () => void;
}

function moveFor(next: NextStep): PuzzleMove | null {
  if (next.kind === 'step') return { type: 'learn', fact: next.reason.fact };
  if (next.kind === 'stuck') return { type: 'place', ...next.peg };
  if (next.kind === 'done') return null;
  const { hole, color, isPlaced } = next.mark;
  return isPlaced ? { type: 'erase', hole } : { type: 'cross', hole, color };
}

function holesOf(next: NextStep): number[] {
  if (next.kind === 'step') return holesNamedBy(next.reason);
  return next.kind === 'done' ? [] : [next.kind === 'stuck' ? next.peg.hole : next.mark.hole];
}

export function createPuzzleHints(
  platform: Platform,
  current: () => PuzzleGame,
  onChange: (hasArrived: boolean) => void,
): PuzzleHints {
  const task = trackTask(platform, 'nextStep', ({ value }) => onChange(value !== undefined));
  let stage: HintStage | null = null;
  let repeats = 0;

  function view(): PuzzleHintView | null {
    if (!stage) return null;
    const { value: next = null, failure = null } = task.state();
    const isTold = next !== null && (stage === 'step' || (stage === 'check' && next.kind === 'wrong-mark'));
    const clues = next?.kind === 'step' && stage !== 'check' ? next.reason.clues.map(({ number }) => number) : [];
    const hasMore = next !== null && next.kind !== 'done' && (stage === 'where' || stage === 'how');
    return {
      stage,
      next,
      failure,
      hasMore,
      repeats,
      clues,
      move: isTold ? moveFor(next) : null,
      holes: isTold ? holesOf(next) : [],
    };
  }

  function nextStage(): HintStage {
    const shown = view();
    if (!shown || shown.stage === 'check') return 'where';
    if (!shown.hasMore) return shown.stage;
    return shown.stage === 'where' && shown.next?.kind === 'step' ? 'how' : 'step';
  }

  return {
    view,
    ask(asked = nextStage()) {
      repeats = asked === stage ? repeats + 1 : 0;
      stage = asked;
      const { setup, attempt } = current();
      if (task.state().failure) task.interrupt();
      task.want({ board: setup.board, clues: setup.clues, marks: attempt });
    },
    close() {
      stage = null;
      task.want(null);
    },
  };
}
