import { countObjects, MAX_NIM_STACK, winningNimMoves } from '../../rules/nim.ts';
import { tidy } from '../../rules/typed-text.ts';
import { describeNimPosition } from '../../text/nim-answer.ts';
import { quote } from '../../text/quote.ts';
import { count } from '../../text/format.ts';
import { accepted, CommandError } from '../errors.ts';

export interface NimOptions {
  misere?: boolean;
  json?: boolean;
}

function parseStack(word: string): number {
  if (/^\d+$/.test(word) && Number(word) <= MAX_NIM_STACK) return Number(word);
  throw new CommandError(
    `${quote(word)} is not a stack. Give a whole number from 0 to ${count(MAX_NIM_STACK, 'object')}.`,
  );
}

/** `3,4,5` is three stacks, but `1,000` could be one or two. */
function splitWords(text: string): string[] {
  if (/(^|\s)\d{1,3}(,\d{3})+(\s|$)/.test(text)) {
    throw new CommandError(
      `${quote(text)} could be one stack or several. Put spaces between stacks, and no commas in one.`,
    );
  }
  return text.split(/[\s,;]+/).filter(Boolean);
}

export function runNim(args: readonly string[], { misere = false, json }: NimOptions): void {
  const stacks = args.flatMap((arg) => splitWords(accepted(tidy(arg)))).map(parseStack);
  if (stacks.length === 0) throw new CommandError('There are no stacks. Give their sizes, such as 3 4 5.');
  const moves = winningNimMoves(stacks, { misere });
  const isOver = countObjects(stacks) === 0;
  const winning = isOver ? misere : moves.length > 0;
  console.log(json ? JSON.stringify({ winning, moves }) : describeNimPosition(moves, isOver, misere).join('\n'));
}
