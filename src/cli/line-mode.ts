import { inputLines } from './input-lines.ts';

/** A game that answers each line of input with one screen. */
export interface LineGame {
  opening(): string;
  play(line: string): string;
}

export interface ModeOptions {
  json?: boolean;
  plain?: boolean;
}

export function isLineMode({ json, plain }: ModeOptions): boolean {
  return Boolean(json || plain) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

export async function runLines(game: LineGame): Promise<void> {
  console.log(game.opening());
  for await (const line of inputLines(process.stdin)) console.log(game.play(line));
}
