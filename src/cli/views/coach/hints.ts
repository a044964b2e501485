import { nextStep, type HintRequest, type HintStep } from '../../../play/hint-request.ts';
import type { Session } from '../../../play/saved-game.ts';
import type { Code } from '../../../rules/code.ts';
import type { Advice } from '../../../text/advice.ts';
import { describeThinking, hintLegend } from '../../../text/terminal/coach.ts';
import type { Legend } from '../../../text/terminal/frame.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-coach.ts';
import type { Message } from '../../terminal/page.ts';
import { startJob, type Cancel } from './jobs.ts';

export interface ShownHint {
  readonly message: Message;
  readonly legend: Legend;
  /** The guess that Tab puts in the row. */
  readonly guess?: Code;
}

export interface Hints {
  /** Asks for the next step. False if no guess is awaited. */
  next(): boolean;
  /** Null once the game has moved on from the position that was asked about. */
  shown(): ShownHint | null;
  /** Also cancels a hint that is on its way. */
  close(): void;
}

interface Asked {
  readonly request: HintRequest;
  readonly step: HintStep;
  readonly cancel: Cancel;
  progress: number;
  advice?: Advice;
}

const positionOf = (request: HintRequest | null): string => JSON.stringify({ ...request, entry: null, steps: null });

/** Hints in steps for either game. A hint stays in sight while the player builds a row. */
export function createHints(session: Session, requestNow: () => HintRequest | null): Hints {
  let asked: Asked | null = null;

  function close(): void {
    asked?.cancel();
    asked = null;
  }

  function current(): Asked | null {
    if (asked && (!session.isHelped() || positionOf(asked.request) !== positionOf(requestNow()))) close();
    return asked;
  }

  const isOfOtherRow = ({ step, request }: Asked): boolean =>
    step === 'objection' && request.entry !== requestNow()?.entry;

  return {
    close,

    next() {
      const request = requestNow();
      const last = current();
      if (!request) return false;
      // An impatient second press must not skip a step that was never seen.
      if (last && !last.advice) return true;
      const step = nextStep(request, last && (isOfOtherRow(last) ? 'certain' : last.step));
      session.markHelped();
      const cancel = startJob(
        'advise',
        { request, step },
        (advice) => (fresh.advice = advice),
        (progress) => (fresh.progress = progress),
      );
      const fresh: Asked = { request, step, cancel, progress: 0 };
      asked = fresh;
      return true;
    },

    shown() {
      const hint = current();
      if (!hint || isOfOtherRow(hint)) return null;
      const { request, step, advice, progress } = hint;
      const isRace = request.steps.length === 1;
      const text = advice ? sentences(advice.text, isRace && messages.raceNote()) : describeThinking(progress);
      const following = nextStep(requestNow() ?? request, step);
      const legend = hintLegend(advice ? { following: isRace ? null : following, hasGuess: !!advice.guess } : null);
      return { message: { text, tone: 'coach' }, legend, guess: advice?.guess };
    },
  };
}
