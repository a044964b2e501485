import { createInterface } from 'node:readline';

/** A game that answers each line of input with one screen. */
export interface LineGame {
  opening(): string;
  play(line: string): string;
}

export async function runLines(game: LineGame): Promise<void> {
  console.log(game.opening());
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() !== '') console.log(game.play(line));
  }
}
