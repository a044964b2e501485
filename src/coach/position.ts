// Checks what `hint` and `review` are given.
import type { BoardRefusal } from '../rules/board.ts';
import * as rules from '../rules/position.ts';
import { fail, type Result } from '../rules/result.ts';
import { asText, isObject } from '../rules/typed-text.ts';
import { findConflict } from './conflict.ts';

export interface PositionOptions extends rules.PositionOptions {
  /** Guess only codes that could be the secret, as in Strict play. */
  readonly possibleOnly?: boolean;
}

export type PositionRefusal =
  | BoardRefusal
  | rules.CluesRefusal
  | { readonly code: 'bad-seconds' }
  | { readonly code: 'conflict'; readonly conflict: number[] };

/** Every option has a default, so `hint('4x8')` would otherwise be answered as if it were `hint()`. */
export function checkOptions(options: unknown): void {
  if (isObject(options) && !Array.isArray(options)) return;
  throw new RangeError(`the coach needs an object of options, such as { board: "4x6" }, not ${asText(options)}`);
}

/** A position in which some code fits every clue. */
export function readPosition(
  options: PositionOptions & { readonly seconds?: number },
): Result<rules.Position, PositionRefusal> {
  const { seconds = 0 } = options;
  if (!(seconds >= 0)) return fail({ code: 'bad-seconds' });
  const position = rules.readPosition(options);
  const conflict = position.ok && findConflict(position.value);
  return conflict ? fail({ code: 'conflict', conflict }) : position;
}
