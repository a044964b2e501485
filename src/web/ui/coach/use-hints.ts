import { useState } from 'preact/hooks';
import { nextStep, type HintRequest, type HintStep } from '../../../play/hint-request.ts';
import type { Session } from '../../../play/saved-game.ts';
import { useTask, type TaskState } from '../../platform/use-task.ts';

export interface Hints {
  /** Null while no hint is showing. */
  readonly step: HintStep | null;
  readonly hasMore: boolean;
  readonly advice: TaskState<'advise'>;
  /** Shows the next step. */
  readonly ask: () => void;
  readonly close: () => void;
}

/** A hint is given only when asked for, and goes when the clues change. */
export function useHints(session: Session, request: HintRequest | null, onAsk: () => void): Hints {
  const position = JSON.stringify([request?.board, request?.clues]);
  const [asked, setAsked] = useState<{ position: string; step: HintStep } | null>(null);
  if (asked && (asked.position !== position || !session.isHelped())) setAsked(null);
  const step = asked?.position === position && session.isHelped() ? asked.step : null;

  // Only the objection follows the row as it is built; the others must not start again at each peg.
  const input = request && step && { ...request, steps: [], entry: step === 'objection' ? request.entry : '' };
  const advice = useTask('advise', input && step && [input, step]);

  return {
    step,
    hasMore: step !== request?.steps.at(-1),
    advice,
    ask() {
      if (!request) return;
      session.markHelped();
      onAsk();
      setAsked({ position, step: nextStep(request, step) });
    },
    close: () => setAsked(null),
  };
}
