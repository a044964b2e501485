// Loads the solver, so import it only when a hint is asked for, and in a page only in the worker.
import { hint } from '../coach/hint.ts';
import { objectTo, survey } from '../coach/survey.ts';
import type { Effort } from '../coach/types.ts';
import type { HintRequest, HintStep } from '../play/hint-request.ts';
import type { Code } from '../rules/code.ts';
import { describeCertain, describeHint, describeObjection, describeRemaining } from './coach.ts';

export interface Advice {
  readonly text: string;
  /** With the last step, the guess to play. */
  readonly guess?: Code;
}

/** One step of a hint, in words. */
export async function advise(request: HintRequest, step: HintStep, effort: Effort<number> = {}): Promise<Advice> {
  const { board, clues, entry, style, guessesLeft, possibleOnly } = request;
  switch (step) {
    case 'remaining':
      return { text: describeRemaining(survey(request, { limit: 0 }).remaining) };
    case 'certain':
      return { text: describeCertain(survey(request, { limit: 0 }), style) };
    case 'objection':
      return { text: describeObjection(objectTo(request, entry), entry, clues, style) };
    case 'best': {
      const found = await hint({ board, clues, guessesLeft, possibleOnly, ...effort });
      if (!found.ok) throw new Error(`a game under way has no hint: ${found.error.code}`);
      return { text: describeHint(found.value, style), guess: found.value.guess };
    }
  }
}
