import * as v from 'valibot';
import { apply, resume } from '../games/cartridge/console.ts';
import { GUESSES_AT } from '../games/cartridge/codebreaker.ts';
import { GAMES, MAX_STACK, variantOf, type Variant } from '../games/cartridge/matrix.ts';
import { BLANK_SETUP } from '../games/cartridge/nim.ts';
import {
  KEYS,
  newSeries,
  type CartridgeInput,
  type CartridgeState,
  type Console,
  type Replay,
  type Series,
} from '../games/cartridge/types.ts';
import { countObjects } from '../rules/nim.ts';
import { ok, type Result } from '../rules/result.ts';
import { checkSeed } from '../rules/seed.ts';
import { Count, damaged, readRecord, Tally, writeRecord, type RecordRefusal } from './record.ts';
import { isLegalRound } from './round-record.ts';
import { freshFacts, PLAY_FIELDS, SeatName, type Origin, type PlayFacts } from './schemas.ts';

export interface CartridgeGame extends PlayFacts {
  /** The console as the current game began. Earlier games are folded into its scores. */
  readonly setup: Console;
  readonly moves: readonly CartridgeInput[];
  readonly state: CartridgeState;
}

const Difficulty = v.picklist(['a', 'b']);
const Tv = v.picklist(['color', 'bw']);
const Stacks = v.pipe(v.array(v.pipe(Count, v.maxValue(MAX_STACK))), v.minLength(3), v.maxLength(4));

const CartridgeSave = v.object({
  setup: v.object({
    seed: v.string(),
    game: v.pipe(Count, v.minValue(1), v.maxValue(GAMES.length)),
    difficulty: v.object({ left: Difficulty, right: Difficulty }),
    tv: Tv,
    deals: Tally,
    computerMoves: Tally,
    series: v.nullable(
      v.object({
        scores: v.object({ left: Tally, right: Tally }),
        finished: Tally,
        starter: SeatName,
        stacks: v.nullable(Stacks),
      }),
    ),
    replay: v.optional(v.object({ secret: v.string(), limit: Count, played: v.array(v.string()) })),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('difficulty'), side: SeatName, position: Difficulty }),
      v.object({ type: v.literal('tv'), tv: Tv }),
      v.object({ type: v.literal('key'), seat: SeatName, key: v.picklist(KEYS) }),
      v.object({ type: v.literal('computer'), move: v.object({ stack: Count, take: Count }) }),
    ]),
  ),
  ...PLAY_FIELDS,
});

/** The record of a game that has just begun, or of a console that shows a game number. */
export function recordFrom(state: CartridgeState, origin: Origin = 'dealt'): CartridgeGame {
  const { seed, game, difficulty, tv, deals, computerMoves, series, replay } = state;
  return {
    setup: { seed, game, difficulty, tv, deals, computerMoves, series, ...(replay && { replay }) },
    moves: [],
    state,
    ...freshFacts(origin),
  };
}

export function writeCartridgeSave(game: CartridgeGame): string {
  return writeRecord({ ...game, state: undefined }, game.setup.replay ? 2 : 1);
}

function stacksFit(variant: Variant, stacks: Series['stacks']): boolean {
  if (variant.kind === 'nim' && variant.setup === 'player') {
    return stacks === null || (stacks.length === BLANK_SETUP.length && countObjects(stacks) > 0);
  }
  return String(stacks) === String(newSeries(variant).stacks);
}

/** Whether a replay is an unfinished round of this one-player game. */
export function canReplay(variant: Variant, { secret, limit, played }: Replay): boolean {
  if (variant.kind !== 'codebreaker' || variant.mode !== 'solo' || !Object.values(GUESSES_AT).includes(limit))
    return false;
  const guesses = [...played, secret];
  return isLegalRound({ board: variant.board, limit, strict: false, adversary: false, secret, guesses });
}

function isPlayable({ seed, game, series, replay }: Console): boolean {
  if (checkSeed(seed)) return false;
  const variant = variantOf(game);
  if (replay && !canReplay(variant, replay)) return false;
  return !series || (stacksFit(variant, series.stacks) && (variant.players === 2 || series.starter === 'left'));
}

export function replay(setup: Console, moves: readonly CartridgeInput[]): Result<CartridgeState, RecordRefusal> {
  let state = resume(setup);
  for (const [index, input] of moves.entries()) {
    const outcome = apply(state, input);
    if (!outcome.ok) return damaged({ fault: 'badMove', move: index + 1, rule: outcome.error.code });
    if (outcome.value.events.at(-1)?.type === 'started') return damaged({ fault: 'moveOfNextGame', move: index + 1 });
    state = outcome.value.state;
  }
  return ok(state);
}

export function readCartridgeSave(text: string): Result<CartridgeGame, RecordRefusal> {
  const save = readRecord(text, CartridgeSave);
  if (!save.ok) return save;
  const { setup, moves, origin, endedAt } = save.value;
  if (!isPlayable(setup) || origin === 'daily') return damaged({ fault: 'badConsole' });
  const state = replay(setup, moves);
  if (!state.ok) return state;
  if (endedAt !== null && state.value.match?.phase !== 'over') return damaged({ fault: 'endedEarly' });
  return ok({ ...save.value, state: state.value });
}
