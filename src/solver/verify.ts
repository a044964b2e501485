// Checks a strategy by playing it. It uses the plain scorer and none of the search, so that a fault there shows here.
import * as v from 'valibot';
import type { Board } from '../rules/board.ts';
import { possibleSecrets } from '../rules/clue.ts';
import { checkCode, type Code, type CodeRefusal } from '../rules/code.ts';
import { readOpenPosition, type PositionRefusal } from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { score } from '../rules/score.ts';
import { canHold, largestBoard, MAX_GUESSES, type BoardTooLarge } from './limits.ts';
import { branchKey, figuresOf, type Figures } from './tree.ts';

/** A path lists the clues that lead from the top of the tree to a node. */
export type VerifyRefusal =
  | PositionRefusal
  | BoardTooLarge
  | { readonly code: 'bad-field'; readonly field: string | null }
  | { readonly code: 'bad-node'; readonly path: readonly string[] }
  | { readonly code: 'bad-guess'; readonly path: readonly string[]; readonly cause: CodeRefusal }
  | { readonly code: 'too-deep'; readonly limit: number }
  | { readonly code: 'impossible-guess'; readonly path: readonly string[]; readonly guess: Code }
  | { readonly code: 'over-max-guesses'; readonly maxGuesses: number; readonly worst: number }
  | { readonly code: 'other-first'; readonly first: string; readonly guess: Code }
  | { readonly code: 'secret-missed'; readonly path: readonly string[]; readonly secret: Code };

const FileSchema = v.object({
  board: v.union([v.string(), v.object({ pegs: v.number(), colors: v.number(), repeats: v.boolean() })]),
  repeats: v.optional(v.boolean()),
  clues: v.optional(
    v.array(v.union([v.string(), v.object({ guess: v.string(), black: v.number(), white: v.number() })])),
  ),
  possibleOnly: v.optional(v.boolean(), false),
  objective: v.nullish(v.object({ maxGuesses: v.nullish(v.number(), null), first: v.nullish(v.string(), null) }), {}),
  tree: v.looseObject({}),
});

// Nodes are checked one at a time as play reaches them, so that deep nesting cannot overflow the stack.
const NodeSchema = v.object({ guess: v.string(), next: v.nullish(v.looseObject({}), {}) });

interface Replay {
  readonly board: Board;
  readonly possibleOnly: boolean;
  readonly histogram: number[];
}

/** Plays all the secrets that reach a node. */
function play(replay: Replay, node: unknown, secrets: Code[], path: string[]): VerifyRefusal | null {
  if (path.length >= MAX_GUESSES) return { code: 'too-deep', limit: MAX_GUESSES };
  const parsed = v.safeParse(NodeSchema, node);
  if (!parsed.success) return { code: 'bad-node', path };
  const { guess, next } = parsed.output;
  const checked = checkCode(guess, replay.board);
  if (!checked.ok) return { code: 'bad-guess', path, cause: checked.error };

  if (secrets.includes(guess)) replay.histogram[path.length] = (replay.histogram[path.length] ?? 0) + 1;
  else if (replay.possibleOnly) return { code: 'impossible-guess', path, guess };

  const parts = new Map<string, Code[]>();
  for (const secret of secrets) {
    if (secret === guess) continue;
    const key = branchKey(score(secret, guess));
    if (!parts.get(key)?.push(secret)) parts.set(key, [secret]);
  }
  for (const [key, part] of parts) {
    const longer = [...path, `${guess}:${key}`];
    if (next[key] === undefined) return { code: 'secret-missed', path: longer, secret: part[0]! };
    const refusal = play(replay, next[key], part, longer);
    if (refusal) return refusal;
  }
  return null;
}

/** Plays every secret that fits a solution's clues through its tree. The solution's own figures are not read. */
export function verify(solution: unknown): Result<Figures, VerifyRefusal> {
  const file = v.safeParse(FileSchema, solution, { abortEarly: true });
  if (!file.success) {
    const field = file.issues[0].path?.[0].key;
    return fail({ code: 'bad-field', field: typeof field === 'string' ? field : null });
  }
  const position = readOpenPosition(file.output);
  if (!position.ok) return position;
  const { board, clues } = position.value;
  if (!canHold(board)) return fail({ code: 'board-too-large', board, largest: largestBoard(board, canHold) });
  const secrets = possibleSecrets(board, clues);
  if (secrets.length === 0) return fail({ code: 'clues-conflict' });
  const histogram: number[] = [];
  const refusal = play({ board, possibleOnly: file.output.possibleOnly, histogram }, file.output.tree, secrets, []);
  if (refusal) return fail(refusal);
  const { maxGuesses, first } = file.output.objective;
  const guess = file.output.tree.guess as Code;
  const worst = histogram.length;
  if (maxGuesses !== null && worst > maxGuesses) return fail({ code: 'over-max-guesses', maxGuesses, worst });
  if (first !== null && first !== guess) return fail({ code: 'other-first', first, guess });
  return ok(figuresOf(histogram));
}
