// A match takes whole moves. Each becomes presses on the Cartridge's own keypad, so the rules exist once.
import { checkCode } from '../../rules/code.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';
import { guessLimit } from '../cartridge/codebreaker.ts';
import { apply } from '../cartridge/console.ts';
import { MAX_STACK, variantOf } from '../cartridge/matrix.ts';
import { afterGame, otherSeat } from '../cartridge/types.ts';
import type { CodeMatch, Key, NimMatch, Playing, Seat } from '../cartridge/types.ts';
import type { Move } from './schemas.ts';
import type { MatchRefusal } from './types.ts';

/** A console whose series is on. */
export type Table = Playing<CodeMatch | NimMatch>;

/** The keys that give a stack a number, from the cursor at rest. */
const stackKeys = (stack: number, number: number): string => '*'.repeat(stack) + number;

/** The code is put in whole: a press for each digit would be most of what a move's rules cost the server. */
function enterCode(table: Table, match: CodeMatch, move: Move): Result<Table, MatchRefusal> {
  const variant = variantOf(table.game);
  const awaited = match.phase === 'setup' ? 'secret' : 'guess';
  if (move.type !== awaited || variant.kind !== 'codebreaker') return fail({ code: 'wrong-move' });
  const code = checkCode(move.code, variant.board);
  return code.ok ? pressKeys({ ...table, match: { ...match, entry: code.value } }, match.turn, '#') : code;
}

function nimKeys({ phase, stacks }: NimMatch, move: Move): Result<string, MatchRefusal> {
  if (phase === 'setup' && move.type === 'stacks') {
    const isSetup = move.stacks.length === stacks.length && move.stacks.every((n) => isIntegerIn(n, 0, MAX_STACK));
    if (!isSetup) return fail({ code: 'bad-stacks', places: stacks.length, most: MAX_STACK });
    return ok(move.stacks.map((size, index) => stackKeys(index + 1, size)).join(''));
  }
  if (phase !== 'play' || move.type !== 'take') return fail({ code: 'wrong-move' });
  const { stack, take } = move;
  const holds = stacks[stack - 1];
  if (holds === undefined) return fail({ code: 'no-such-stack', stacks: stacks.length });
  if (take > holds) return fail({ code: 'too-many-objects', stack, holds });
  return take > 0 ? ok(stackKeys(stack, take)) : fail({ code: 'nothing-taken' });
}

export function pressKeys(table: Table, seat: Seat, keys: string): Result<Table, MatchRefusal> {
  let state = table;
  for (const key of keys) {
    const outcome = apply(state, { type: 'key', seat, key: key as Key });
    if (!outcome.ok) return outcome;
    state = outcome.value.state as Table;
  }
  return ok(state);
}

/** Plays a secret, a guess, a setup or a take, in a game that is not over. */
export function playMove(table: Table, seat: Seat, move: Move): Result<Table, MatchRefusal> {
  const { match } = table;
  if (seat !== match.turn) return fail({ code: 'not-your-turn', turn: match.turn });
  if (match.kind === 'codebreaker') return enterCode(table, match, move);
  const keys = nimKeys(match, move);
  return keys.ok ? pressKeys(table, seat, `${keys.value}#`) : keys;
}

/**
 * The other player wins, and scores the point if the game has one. Where guesses are the score, a guesser who gives up
 * adds all that the game allows, and one whose opponent gives up adds only those already made.
 */
export function giveUp(table: Table, loser: Seat): Table {
  const { series, match } = table;
  const variant = variantOf(table.game);
  const winner = otherSeat(loser);
  const over: Table = { ...table, match: { ...match, phase: 'over', cursor: null, winner } };
  if (match.kind === 'nim') return { ...over, series: afterGame(series, winner, 1, otherSeat(series.starter)) };
  if (variant.kind === 'codebreaker' && variant.mode === 'race') {
    return { ...over, series: afterGame(series, winner, 1, winner) };
  }
  const guesser = series.starter;
  const guesses = loser === guesser ? guessLimit({ ...table, match }) : match.rows.length;
  return { ...over, series: afterGame(series, guesser, guesses, otherSeat(guesser)) };
}
