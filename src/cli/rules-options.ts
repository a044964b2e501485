import { PRESETS } from '../games/classic/game.ts';
import { checkBoard, type Board } from '../rules/board.ts';
import { tidy } from '../rules/typed-text.ts';
import { quote } from '../text/quote.ts';
import { list } from '../text/format.ts';
import { accepted, CommandError } from './errors.ts';
import { boardFrom, type BoardOptions } from './options.ts';
import { NAMED_BOARDS } from './presets.ts';

export interface RulesOptions extends BoardOptions {
  preset?: string;
  guesses?: number;
}

export interface NamedRules {
  readonly board: Board;
  readonly guesses?: number;
  readonly isBoardNamed: boolean;
}

const lettersOf = (name: string): string =>
  name
    .replace(/&/g, 'and')
    .replace(/×/g, 'x')
    .replace(/[\s_-]/g, '');

function presetFrom(text: string): (typeof PRESETS)[number] {
  const typed = lettersOf(accepted(tidy(text), '--preset'));
  const preset = NAMED_BOARDS.find(({ name }) => lettersOf(name.toLowerCase()) === typed);
  if (preset) return preset;
  const names = PRESETS.map(({ name }) => name.toLowerCase().replaceAll(' ', '-'));
  throw new CommandError(`--preset: ${quote(text)} is not a preset. Choose ${list(names, 'or')}.`);
}

export function rulesFrom(options: RulesOptions): NamedRules {
  const { preset, guesses, repeats } = options;
  const isBoardNamed = (preset ?? options.board ?? options.level) !== undefined || !repeats;
  if (preset === undefined) return { board: boardFrom(options), guesses, isBoardNamed };
  const named = presetFrom(preset);
  const board = accepted(checkBoard({ ...named.board, repeats: named.board.repeats && repeats }));
  return { board, guesses: guesses ?? named.guesses, isBoardNamed };
}
