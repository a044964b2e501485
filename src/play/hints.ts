// Hints in steps, for both games.
import type { Position } from '../coach/types.ts';
import type { Code } from '../rules/code.ts';
import type { Entry } from '../rules/entry.ts';
import type { Platform } from './platform.ts';
import type { Session } from './saves/saved-game.ts';
import { trackTask } from './tasks/tracker.ts';
import type { Advice, AdviceRequest, TaskFailure } from './tasks/tasks.ts';

/** In the order in which they are given. Each tells more than the one before. */
const STEPS = ['remaining', 'certain', 'objection', 'best'] as const;

/** `why` is a side path from `certain`, taken only on request. */
export type HintStep = (typeof STEPS)[number] | 'why';

type MainStep = (typeof STEPS)[number];

/** The guess that is awaited. It is built from a screen, so that it cannot hold a secret. */
export interface AwaitedGuess extends Position {
  readonly entry: Entry;
  readonly guessesLeft: number;
  readonly possibleOnly: boolean;
  /** In a race a good guess helps the opponent, so the coach only counts the codes. */
  readonly isRace: boolean;
}

export interface HintView {
  readonly step: HintStep;
  /** The step that asking again gives, or null at the last. After the last, asking starts again at the first. */
  readonly next: HintStep | null;
  readonly isRace: boolean;
  readonly isThinking: boolean;
  /** From 0 to 1. Quick steps report none. */
  readonly progress: number;
  /** At `why`, one reason at a time. */
  readonly advice: Advice | null;
  /** Whether the hint rules colors out, so that the player may ask why. */
  readonly offersWhy: boolean;
  /** With the last step, the guess that `use-hint` puts in the row. */
  readonly guess: Code | null;
  /** Asking again tries the same step. */
  readonly failure: TaskFailure | null;
}

/** Shows the next step. */
export interface HintAction {
  readonly type: 'hint';
  /** Says instead whether this code could be the secret, and leaves the steps where they were. */
  readonly code?: Code;
  /** Begins instead the reasons for the colors that the hint rules out, if it offers them. */
  readonly why?: boolean;
  /** Goes on even if the last step has not arrived. Only for a press that is known not to be a held key or a double tap. */
  readonly skipsAhead?: boolean;
}

export interface Hints {
  readonly view: () => HintView | null;
  readonly ask: (action: HintAction) => void;
  readonly close: () => void;
  /** Call this after every action. A hint stays while a row is built, and goes when the clues change. */
  readonly follow: () => void;
}

function stepAfter(step: MainStep | null, { clues, entry, isRace }: AwaitedGuess): MainStep | null {
  const hasClues = clues.length > 0;
  const isOffered = { remaining: true, certain: hasClues, objection: hasClues && /\d/.test(entry), best: true };
  if (step && isRace) return null;
  return STEPS.slice(step ? STEPS.indexOf(step) + 1 : 0).find((later) => isOffered[later]) ?? null;
}

function requestFor(step: HintStep, awaited: AwaitedGuess): AdviceRequest {
  const { board, clues, easy, entry, guessesLeft, possibleOnly } = awaited;
  if (step === 'objection') return { board, clues, step, entry };
  return step === 'best' ? { board, clues, easy, step, guessesLeft, possibleOnly } : { board, clues, step };
}

interface Asked {
  /** Names the position. */
  readonly key: string;
  readonly step: MainStep | null;
  readonly code?: Code;
  /** Which of the reasons is shown, from 0. */
  readonly reason?: number;
}

/** What no reason explains is told with the last one. */
function withOneReason(advice: Advice | null, shown = 0): { advice: Advice | null; hasMore: boolean } {
  if (advice?.step !== 'why') return { advice, hasMore: false };
  const hasMore = shown < advice.reasons.length - 1;
  const [reasons, unexplained] = [advice.reasons.slice(shown, shown + 1), hasMore ? [] : advice.unexplained];
  return { advice: { ...advice, reasons, unexplained }, hasMore };
}

const keyOf = (awaited: AwaitedGuess | null): string => JSON.stringify([awaited?.board, awaited?.easy, awaited?.clues]);

/** A game is marked as helped when a hint arrives, not when it is asked for. */
export function createHints(
  platform: Platform,
  session: Session,
  awaitedNow: () => AwaitedGuess | null,
  notify: () => void,
): Hints {
  let asked: Asked | null = null;
  /** The last step that was asked for. It outlasts a guess, which may be taken back. */
  let reached: Asked | null = null;
  const task = trackTask(platform, 'advise', ({ value }) => {
    if (value) {
      // Marking saves the game, which must not write over moves made elsewhere meanwhile.
      session.refresh();
      if (asked?.key === keyOf(awaitedNow())) session.markHelped();
      follow();
    }
    notify();
  });

  const mainStep = (): MainStep | null => (asked?.code ? 'objection' : (asked?.step ?? null));
  const shownStep = (): HintStep | null => (asked?.reason === undefined ? mainStep() : 'why');

  function follow(): void {
    const awaited = awaitedNow();
    // A new game may have the same clues as the last, namely none.
    const isOtherGame = task.state().value !== undefined && !session.isHelped();
    // A hint that arrived out of view would mark the game as helped without being seen.
    if (isOtherGame || (!session.isInView() && task.state().isRunning)) close();
    if (asked?.key !== keyOf(awaited)) asked = null;
    const step = shownStep();
    task.want(awaited && step && requestFor(step, { ...awaited, entry: asked?.code ?? awaited.entry }));
  }

  function close(): void {
    asked = reached = null;
    task.want(null);
  }

  function view(): HintView | null {
    const [awaited, step] = [awaitedNow(), shownStep()];
    if (!awaited || !step) return null;
    const { isRunning: isThinking, progress = 0, value = null, failure = null } = task.state();
    const { advice, hasMore } = withOneReason(value, asked?.reason);
    const guess = advice?.step === 'best' ? advice.hint.guess : null;
    const next = hasMore ? 'why' : stepAfter(mainStep(), awaited);
    const survey = advice?.step === 'certain' ? advice.survey : null;
    // The reasons speak of black and white counts, and easy marks need none: each hole tells its own.
    const offersWhy = survey !== null && survey.absent.length > 0 && survey.remaining > 1 && !awaited.easy;
    return { step, next, isRace: awaited.isRace, isThinking, progress, advice, offersWhy, guess, failure };
  }

  return {
    view,
    follow,
    close,

    ask({ code, why, skipsAhead }) {
      const awaited = awaitedNow();
      const { isRunning, failure } = task.state();
      // An impatient second press must not skip a step that was never seen.
      if (!awaited || (isRunning && !skipsAhead)) return;
      if (failure && asked?.reason !== undefined && !code) {
        task.interrupt();
        return follow();
      }
      if (why || (!code && view()?.next === 'why')) {
        if (why && !view()?.offersWhy) return;
        asked = { ...asked!, reason: why ? 0 : asked!.reason! + 1 };
        return follow();
      }
      const last = reached?.key === keyOf(awaited) ? reached.step : null;
      const staysAtStep = code || (failure && last && !asked?.code);
      asked = { key: keyOf(awaited), step: staysAtStep ? last : (stepAfter(last, awaited) ?? 'remaining'), code };
      if (!code) reached = asked;
      task.interrupt();
      follow();
    },
  };
}
