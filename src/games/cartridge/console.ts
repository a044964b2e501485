import { legalMoves, type NimMove } from '../../rules/nim.ts';
import { fail, ok, valueOrThrow, type Result } from '../../rules/result.ts';
import { checkSeed, type BadSeed } from '../../rules/seed.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';
import { transition } from '../transition.ts';
import { beginCodeMatch, pressCodeKey } from './codebreaker.ts';
import { isComputersTurn } from './computer.ts';
import { GAMES, variantOf } from './matrix.ts';
import { beginNimMatch, makeNimMove, pressNimKey } from './nim.ts';
import { KEYS, newSeries } from './types.ts';
import type { CartridgeInput, CartridgeOptions, CartridgeState, Console, Key, Outcome, Seat, Series } from './types.ts';

/** The state in which the console's current game begins. */
export function resume(console: Console): CartridgeState {
  const { series } = console;
  const variant = variantOf(console.game);
  if (!series) return { ...console, match: null };
  return {
    ...console,
    match: variant.kind === 'nim' ? beginNimMatch(series) : beginCodeMatch(console, series, variant),
  };
}

function beginGame(console: Console, series: Series): CartridgeState {
  const variant = variantOf(console.game);
  const isDealt = variant.kind === 'codebreaker' && variant.mode !== 'duel';
  return resume({ ...console, series, deals: console.deals + Number(isDealt) });
}

export type OptionsRefusal = BadSeed | { readonly code: 'no-such-game'; readonly games: number };

/** The first state, or the reason why the options are not a game. */
export function tryStart(options: CartridgeOptions): Result<CartridgeState, OptionsRefusal> {
  const { seed, game } = options ?? {};
  const badSeed = checkSeed(seed);
  if (badSeed) return fail(badSeed);
  const difficulty = { left: 'b', right: 'b' } as const;
  const powerOn: Console = { seed, game: 1, difficulty, tv: 'color', deals: 0, computerMoves: 0, series: null };
  if (game === undefined) return ok(resume(powerOn));
  if (!isIntegerIn(game, 1, GAMES.length)) return fail({ code: 'no-such-game', games: GAMES.length });
  return ok(beginGame({ ...powerOn, game }, newSeries(variantOf(game))));
}

/** Throws a RangeError, whose `cause` is the refusal, if there is no seed or no such game. */
export function start(options: CartridgeOptions): CartridgeState {
  return valueOrThrow(tryStart(options), 'the Cartridge cannot start');
}

function pressKey(state: CartridgeState, seat: Seat, key: Key): Outcome {
  const { series, match } = state;
  const variant = variantOf(state.game);
  if (!series || !match) return fail({ code: 'not-started' });
  if (variant.players === 1 && seat === 'right') return fail({ code: 'one-player' });

  if (match.phase === 'over') {
    if (match.kind === 'codebreaker' && !/\d/.test(key)) return fail({ code: 'game-over' });
    return transition(beginGame(state, series), { type: 'started' });
  }
  if (isComputersTurn(state)) return fail({ code: 'computers-turn' });
  if (seat !== match.turn) return fail({ code: 'not-your-turn', turn: match.turn });
  if (match.kind === 'nim' && variant.kind === 'nim') return pressNimKey({ ...state, series, match }, variant, key);
  if (match.kind === 'codebreaker' && variant.kind === 'codebreaker') {
    return pressCodeKey({ ...state, series, match }, variant, key);
  }
  return fail({ code: 'bad-input' });
}

function moveForComputer(state: CartridgeState, move: NimMove): Outcome {
  const { series, match } = state;
  const variant = variantOf(state.game);
  if (!isComputersTurn(state) || !series || match?.kind !== 'nim' || variant.kind !== 'nim') {
    return fail({ code: 'illegal-move' });
  }
  const legal = legalMoves(match.stacks).find(({ stack, take }) => stack === move.stack && take === move.take);
  if (!legal) return fail({ code: 'illegal-move' });
  return makeNimMove({ ...state, series, match, computerMoves: state.computerMoves + 1 }, variant, legal);
}

const isSeat = (seat: string): boolean => seat === 'left' || seat === 'right';

export function apply(state: CartridgeState, input: CartridgeInput): Outcome {
  if (input === null || input === undefined) return fail({ code: 'bad-input' });
  switch (input.type) {
    case 'select': {
      const game = (state.game % GAMES.length) + 1;
      return transition(resume({ ...state, game, series: null }), { type: 'selected', game });
    }
    case 'reset':
      return transition(beginGame(state, newSeries(variantOf(state.game))), { type: 'started' });
    case 'difficulty': {
      if (!isSeat(input.side) || !['a', 'b'].includes(input.position)) break;
      const difficulty = { ...state.difficulty, [input.side]: input.position };
      return transition({ ...state, difficulty }, { type: 'switched', name: input.side });
    }
    case 'tv':
      if (!['color', 'bw'].includes(input.tv)) break;
      return transition({ ...state, tv: input.tv }, { type: 'switched', name: 'tv' });
    case 'key':
      if (!isSeat(input.seat) || !KEYS.includes(input.key)) break;
      return pressKey(state, input.seat, input.key);
    case 'computer':
      if (input.move === null || input.move === undefined) break;
      return moveForComputer(state, input.move);
  }
  return fail({ code: 'bad-input' });
}
