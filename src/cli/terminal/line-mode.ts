/** The answer to one line: `text` for people, and the rest for the JSON screen. */
export interface Reply {
  readonly text: string;
  readonly refused?: string;
  /** Added to this one screen. */
  readonly fields?: object;
}

/** A game that answers each line of input with one screen. */
export interface LineGame {
  opening(): Reply | Promise<Reply>;
  play(line: string): Reply | Promise<Reply>;
  /** The fields that every JSON screen has. */
  screen(): object;
}

export interface ModeOptions {
  json?: boolean;
  plain?: boolean;
}

export function isLineMode({ json, plain }: ModeOptions): boolean {
  return Boolean(json || plain) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

export async function runLines(game: LineGame, { json }: ModeOptions): Promise<void> {
  function print({ text, refused, fields }: Reply): void {
    console.log(json ? JSON.stringify({ ...game.screen(), refused: refused ?? null, ...fields }) : text);
  }
  print(await game.opening());
  // Its decoder is a library, which full-screen play and help do not need.
  const { inputLines } = await import('./input-lines.ts');
  for await (const line of inputLines(process.stdin)) print(await game.play(line));
}
