import type { Command } from 'commander';
import { countObjects, MAX_NIM_STACK, winningNimMoves, type NimMove } from '../../rules/nim.ts';
import { tidy } from '../../rules/typed-text.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { quote } from '../../text/format.ts';
import { accepted, CommandError } from '../errors.ts';
import { examples } from '../options.ts';

interface NimOptions {
  misere?: boolean;
  json?: boolean;
}

function parseStack(word: string): number {
  if (/^\d+$/.test(word) && Number(word) <= MAX_NIM_STACK) return Number(word);
  throw new CommandError(messages.badStack({ text: quote(word), max: MAX_NIM_STACK }));
}

/** `3,4,5` is three stacks, but `1,000` could be one or two. */
function splitWords(text: string): string[] {
  if (/(^|\s)\d{1,3}(,\d{3})+(\s|$)/.test(text)) {
    throw new CommandError(messages.ambiguousStack({ text: quote(text) }));
  }
  return text.split(/[\s,;]+/).filter(Boolean);
}

function describeMoves(moves: readonly NimMove[]): string {
  if (moves.length === 0) return messages.nimLoses();
  return [messages.nimWins(), ...moves.map((move) => `  ${messages.nimMove(move)}`)].join('\n');
}

function runNim(args: readonly string[], { misere = false, json }: NimOptions): void {
  const stacks = args.flatMap((arg) => splitWords(accepted(tidy(arg)))).map(parseStack);
  if (stacks.length === 0) throw new CommandError(messages.noStacks());
  const moves = winningNimMoves(stacks, { misere });
  const isOver = countObjects(stacks) === 0;
  const winning = isOver ? misere : moves.length > 0;
  if (json) return console.log(JSON.stringify({ winning, moves }));
  console.log(isOver ? messages.nimOver({ hasWon: winning }) : describeMoves(moves));
}

export function declareCommand(command: Command): void {
  command
    .description(usage.nim())
    .argument('<stacks...>', usage.nimStacks())
    .option('--misere', usage.nimMisere())
    .option('--json', usage.json())
    .addHelpText('after', examples(['nim 3 4 5', usage.nimExample()]))
    .action(runNim);
}
