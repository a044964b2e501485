import { apply } from '../../games/classic/game.ts';
import { screen } from '../../games/classic/screen.ts';
import type { ClassicState } from '../../games/classic/types.ts';
import { paletteOf, symbolOf } from '../../rules/code.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { fail } from '../../rules/result.ts';
import { describeLastGuess, describeOpening, explainClassic } from '../../text/classic.ts';
import { colorName } from '../../text/words.ts';
import type { LineGame } from '../line-mode.ts';

function toJson(state: ClassicState, refused: string | null): string {
  const { status, guessesLeft, rows, secret } = screen(state);
  return JSON.stringify({ status, guessesLeft, rows, secret, refused });
}

function introduce(state: ClassicState): string {
  const colors = paletteOf(state.round.board).map((color) => `${symbolOf(color)} ${colorName(color)}`);
  return [describeOpening(screen(state)), `Colors: ${colors.join(', ')}.`, 'Type one guess a line.'].join('\n');
}

export function classicLines(initial: ClassicState, isJson: boolean): LineGame {
  let state = initial;
  return {
    opening: () => (isJson ? toJson(state, null) : introduce(state)),
    play(line) {
      const code = screen(state).status === 'playing' ? parseCode(line) : fail({ code: 'game-over' });
      const outcome = code.ok ? apply(state, { type: 'guess', code: code.value }) : code;
      if (!outcome.ok) return isJson ? toJson(state, outcome.error.code) : explainClassic(outcome.error);
      state = outcome.value.state;
      const { rows } = screen(state);
      return isJson
        ? toJson(state, null)
        : `Guess ${rows.length}, ${rows.at(-1)?.guess}: ${describeLastGuess(screen(state))}`;
    },
  };
}
