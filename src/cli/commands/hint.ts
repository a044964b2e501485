import { hint, type HintRefusal } from '../../coach/hint.ts';
import { readPosition } from '../../coach/position.ts';
import { survey } from '../../coach/survey.ts';
import { explainCoach } from '../../text/coach-refusals.ts';
import { describeCertain, describeHint, describeRemaining } from '../../text/coach.ts';
import { CommandError, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { boardFrom, type BoardOptions } from '../options.ts';
import { untilInterrupted } from './interrupt.ts';

export interface HintCommandOptions extends BoardOptions {
  guessesLeft?: number;
  possibleOnly?: boolean;
  time?: number;
  json?: boolean;
}

function refuse(refusal: HintRefusal, json: boolean | undefined): never {
  if (refusal.code !== 'conflict' && refusal.code !== 'solved') throw new CommandError(explainCoach(refusal));
  const answer =
    refusal.code === 'solved' ? { remaining: 1, solved: true } : { remaining: 0, conflict: refusal.conflict };
  if (json) console.log(JSON.stringify(answer));
  throw new CommandError(explainCoach(refusal), EXIT_ANSWER_IS_NO);
}

export async function runHint(clueTexts: readonly string[], options: HintCommandOptions): Promise<void> {
  const { guessesLeft, possibleOnly, time: seconds, json } = options;
  const position = readPosition({ board: boardFrom(options), clues: clueTexts });
  if (!position.ok) refuse(position.error, json);
  const result = await untilInterrupted((signal) =>
    hint({ ...position.value, guessesLeft, possibleOnly, seconds, signal }),
  );
  if (!result.ok) refuse(result.error, json);
  if (json) return console.log(JSON.stringify(result.value));

  const { remaining } = result.value;
  const style = clueTexts.some((text) => /^[^:]*\p{L}/u.test(text)) ? 'colors' : 'digits';
  console.log(describeRemaining(remaining));
  if (clueTexts.length > 0 && remaining > 1) console.log(describeCertain(survey(position.value), style));
  console.log(describeHint(result.value, style));
}
