import * as v from 'valibot';
import { editDraft } from '../games/classic/draft.ts';
import { apply, tryStart } from '../games/classic/game.ts';
import type { ClassicInput, ClassicOptions, ClassicState, Draft, DraftInput } from '../games/classic/types.ts';
import { MAX_COLORS, MAX_PEGS } from '../rules/board.ts';
import { colorsOf } from '../rules/code.ts';
import { ok, type Result } from '../rules/result.ts';
import { roundStatus } from '../rules/round.ts';
import { Count, damaged, readRecord, Tally, versionFor, writeRecord, type RecordRefusal } from './record.ts';
import { BoardFields, CalendarDate, NotationField, PLAY_FIELDS, type PlayFacts } from './schemas.ts';

export interface ClassicGame extends PlayFacts {
  readonly setup: ClassicOptions;
  readonly state: ClassicState;
  /** Set for a daily code that was begun after its day, from the archive. */
  readonly late?: true;
}

export const DAILY_SEED_PREFIX = 'daily-';

/** The day of a daily code, which its seed names. */
export function dateOf({ origin, setup: { seed } }: Pick<ClassicGame, 'origin' | 'setup'>): string | undefined {
  return origin === 'daily' ? seed?.slice(DAILY_SEED_PREFIX.length) : undefined;
}

/** The day whose secret a copy of a daily code has. */
export function copiedDateOf({ origin, setup: { seed } }: ClassicGame): string | undefined {
  return origin === 'replay' && seed?.startsWith(DAILY_SEED_PREFIX) ? seed.slice(DAILY_SEED_PREFIX.length) : undefined;
}

const ClassicSave = v.object({
  setup: v.object({
    board: BoardFields,
    guesses: Count,
    seed: v.optional(v.string()),
    deal: v.optional(Tally),
    secret: v.optional(v.string()),
    strict: v.optional(v.boolean()),
    adversary: v.optional(v.boolean()),
    easy: v.optional(v.boolean()),
    notation: NotationField,
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('guess'), code: v.string() }),
      v.object({ type: v.literal('answer'), black: Count, white: Count, marks: v.optional(v.string()) }),
    ]),
  ),
  draft: v.object({
    entry: v.pipe(v.string(), v.regex(/^[\d_]{2,10}$/)),
    cursor: v.nullable(Count),
    selected: Count,
    held: v.pipe(v.array(Count), v.maxLength(MAX_PEGS)),
    crossed: v.pipe(v.array(Count), v.maxLength(MAX_COLORS)),
  }),
  ...PLAY_FIELDS,
  late: v.optional(v.literal(true)),
});

function movesOf({ round, adversary, pending }: ClassicState): ClassicInput[] {
  const played = round.rows.flatMap(({ guess, ...answer }): ClassicInput[] => [
    { type: 'guess', code: guess },
    ...(adversary ? [{ type: 'answer', ...answer } as const] : []),
  ]);
  return pending === null ? played : [...played, { type: 'guess', code: pending }];
}

export function writeClassicSave({ setup, state, ...facts }: ClassicGame): string {
  const { round, draft, notation } = state;
  const { board, limit, easy } = round;
  const fields = { setup: { ...setup, board, guesses: limit, easy, notation }, moves: movesOf(state), draft, ...facts };
  return writeRecord(fields, versionFor(round, facts.late));
}

/** The inputs that rebuild a draft, so that the game checks it like any other move. */
function draftInputs({ entry, cursor, selected, held, crossed }: Draft): DraftInput[] {
  return [
    ...colorsOf(entry).flatMap((color, i): DraftInput[] => (color ? [{ type: 'paint', place: i + 1, color }] : [])),
    ...held.map((place): DraftInput => ({ type: 'hold', place })),
    ...(cursor === null ? [] : [{ type: 'cursor', place: cursor } as const]),
    { type: 'select', color: selected },
    ...crossed.map((color): DraftInput => ({ type: 'cross', color })),
  ];
}

export function readClassicSave(text: string): Result<ClassicGame, RecordRefusal> {
  const save = readRecord(text, ClassicSave);
  if (!save.ok) return save;
  const { setup, moves, draft, ...facts } = save.value;
  if (facts.origin === 'daily' && !v.is(CalendarDate, dateOf(save.value))) return damaged({ fault: 'noDate' });
  const started = tryStart(setup);
  if (!started.ok) return damaged({ fault: 'badSetup', rule: started.error.code });

  let state = started.value;
  for (const [index, input] of moves.entries()) {
    const outcome = apply(state, input);
    if (!outcome.ok) return damaged({ fault: 'badMove', move: index + 1, rule: outcome.error.code });
    state = outcome.value.state;
  }
  if (facts.endedAt !== null && roundStatus(state.round) === 'playing') return damaged({ fault: 'endedEarly' });
  // Not through `apply`, which would refuse the notes of a finished game.
  for (const input of draftInputs(draft)) {
    const edited = editDraft(state.round, state.draft, input);
    if (!edited.ok) return damaged({ fault: 'badDraft', rule: edited.error.code });
    state = { ...state, draft: edited.value };
  }
  return state.draft.entry === draft.entry ? ok({ setup, state, ...facts }) : damaged({ fault: 'draftOffBoard' });
}
