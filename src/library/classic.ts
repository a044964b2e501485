// The `classic` namespace. Its `start` also reads a board that is given as text, which the game itself has no need to.
import { tryStart as tryGame, type OptionsRefusal } from '../games/classic/game.ts';
import type { ClassicOptions, ClassicState } from '../games/classic/types.ts';
import { readBoard, type BoardOptions } from '../rules/position.ts';
import { valueOrThrow, type Result } from '../rules/result.ts';
import { asText } from '../rules/typed-text.ts';

export { apply, computerInput, type OptionsRefusal as StartRefusal } from '../games/classic/game.ts';
export { screen, type ClassicScreen as Screen } from '../games/classic/screen.ts';
export type {
  ClassicEvent as Event,
  ClassicInput as Input,
  ClassicRefusal as Refusal,
  ClassicState as State,
} from '../games/classic/types.ts';

/** Its `board` is a `Board`, so that a program can read it back. `start` takes text there too. */
export type Options = ClassicOptions;

export interface StartOptions extends Omit<ClassicOptions, 'board'>, BoardOptions {}

/** The first state, or the reason why the options are not a game. */
export function tryStart(options: StartOptions): Result<ClassicState, OptionsRefusal> {
  const { board: given, repeats, secret, seed, deal, guesses, strict, adversary, easy, notation } = options ?? {};
  const board = readBoard({ board: given ?? undefined, repeats });
  if (!board.ok) return board;
  const code = secret === undefined ? undefined : asText(secret);
  return tryGame({ board: board.value, secret: code, seed, deal, guesses, strict, adversary, easy, notation });
}

/** Throws a RangeError, whose `cause` is the refusal, if the options are not a game. */
export function start(options: StartOptions): ClassicState {
  return valueOrThrow(tryStart(options), 'Classic cannot start');
}
