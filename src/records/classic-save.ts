import * as v from 'valibot';
import { apply, tryStart } from '../games/classic/game.ts';
import type { ClassicInput, ClassicOptions, ClassicState, Draft } from '../games/classic/types.ts';
import { colorsOf } from '../rules/code.ts';
import { ok, type Result } from '../rules/result.ts';
import { roundStatus } from '../rules/round.ts';
import { Count, damaged, readRecord, writeRecord, type RecordRefusal } from './record.ts';

export interface ClassicGame {
  readonly setup: ClassicOptions;
  readonly state: ClassicState;
  /** Milliseconds on the timer. */
  readonly elapsed: number;
}

const ClassicSave = v.object({
  setup: v.object({
    board: v.object({ pegs: Count, colors: Count, repeats: v.boolean() }),
    guesses: Count,
    seed: v.optional(v.string()),
    deal: v.optional(Count),
    secret: v.optional(v.string()),
  }),
  moves: v.array(v.object({ type: v.literal('guess'), code: v.string() })),
  draft: v.object({
    entry: v.pipe(v.string(), v.regex(/^[\d_]{2,6}$/)),
    cursor: v.nullable(Count),
    selected: Count,
    held: v.array(Count),
    crossed: v.array(Count),
  }),
  elapsed: Count,
});

export function writeClassicSave({ setup, state, elapsed }: ClassicGame): string {
  const { board, limit, rows } = state.round;
  return writeRecord({
    setup: { ...setup, board, guesses: limit },
    moves: rows.map(({ guess }) => ({ type: 'guess', code: guess })),
    draft: state.draft,
    elapsed,
  });
}

/** The inputs that rebuild a draft, so that the game checks it like any other move. */
function draftInputs({ entry, cursor, selected, held, crossed }: Draft): ClassicInput[] {
  return [
    ...colorsOf(entry).flatMap((color, i): ClassicInput[] => (color ? [{ type: 'paint', place: i + 1, color }] : [])),
    ...held.map((place): ClassicInput => ({ type: 'hold', place })),
    ...(cursor === null ? [] : [{ type: 'cursor', place: cursor } as const]),
    { type: 'select', color: selected },
    ...crossed.map((color): ClassicInput => ({ type: 'cross', color })),
  ];
}

export function readClassicSave(text: string): Result<ClassicGame, RecordRefusal> {
  const save = readRecord(text, ClassicSave);
  if (!save.ok) return save;
  const { setup, moves, draft, elapsed } = save.value;
  const started = tryStart(setup);
  if (!started.ok) return damaged(`its setup is not a game (${started.error.code})`);

  let state = started.value;
  for (const [index, input] of [...moves, ...draftInputs(draft)].entries()) {
    // A finished game shows no draft.
    if (index === moves.length && roundStatus(state.round) !== 'playing') break;
    const outcome = apply(state, input);
    if (!outcome.ok) return damaged(`move ${index + 1} is not legal (${outcome.error.code})`);
    state = outcome.value.state;
  }
  return ok({ setup, state, elapsed });
}
