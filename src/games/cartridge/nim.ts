import { afterMove, countObjects, type NimMove } from '../../rules/nim.ts';
import { fail } from '../../rules/result.ts';
import { transition } from '../transition.ts';
import type { NimVariant } from './matrix.ts';
import { afterGame, otherSeat } from './types.ts';
import type { CartridgeEvent, Key, NimMatch, Outcome, Playing, Series } from './types.ts';

export const BLANK_SETUP: readonly number[] = [0, 0, 0, 0];

export function beginNimMatch({ stacks, starter }: Series): NimMatch {
  const blank = { cursor: null, chosen: null, moves: [], winner: null };
  return stacks
    ? { kind: 'nim', ...blank, phase: 'play', turn: starter, stacks }
    : { kind: 'nim', ...blank, phase: 'setup', turn: 'left', stacks: BLANK_SETUP };
}

export function makeNimMove(state: Playing<NimMatch>, variant: NimVariant, { stack, take }: NimMove): Outcome {
  const { turn } = state.match;
  const move = { by: turn, stack, take };
  const stacks = afterMove(state.match.stacks, move);
  const match: NimMatch = { ...state.match, stacks, cursor: null, chosen: null, moves: [...state.match.moves, move] };
  const moved: CartridgeEvent = { type: 'moved', move };
  if (countObjects(stacks) > 0) return transition({ ...state, match: { ...match, turn: otherSeat(turn) } }, moved);

  const winner = variant.misere ? otherSeat(turn) : turn;
  const starter = variant.players === 1 ? 'left' : otherSeat(state.series.starter);
  const series = afterGame(state.series, winner, 1, starter);
  return transition({ ...state, series, match: { ...match, phase: 'over', winner } }, moved, {
    type: 'ended',
    winner,
  });
}

function finishSetup(state: Playing<NimMatch>): Outcome {
  const { stacks } = state.match;
  if (countObjects(stacks) === 0) return fail({ code: 'empty-setup' });
  const series = { ...state.series, stacks };
  return transition({ ...state, series, match: beginNimMatch(series) }, { type: 'set-up' });
}

export function pressNimKey(state: Playing<NimMatch>, variant: NimVariant, key: Key): Outcome {
  const { phase, stacks, cursor, chosen } = state.match;
  const draft = (change: Partial<NimMatch>): Outcome =>
    transition({ ...state, match: { ...state.match, cursor: null, ...change } }, { type: 'drafted' });

  if (key === '*') return draft({ cursor: ((cursor ?? 0) % stacks.length) + 1 });
  if (key === '#') {
    if (phase === 'setup') return finishSetup(state);
    return chosen ? makeNimMove(state, variant, chosen) : fail({ code: 'nothing-taken' });
  }
  if (key === 'backspace' && phase === 'play') {
    return chosen || cursor ? draft({ chosen: null }) : fail({ code: 'nothing-to-erase' });
  }
  if (cursor === null) return fail({ code: 'cursor-at-rest' });

  const number = key === 'backspace' ? 0 : Number(key);
  if (phase === 'setup') return draft({ stacks: stacks.with(cursor - 1, number) });
  const holds = stacks[cursor - 1]!;
  if (number > holds) return fail({ code: 'too-many-objects', stack: cursor, holds });
  return draft({ chosen: number > 0 ? { stack: cursor, take: number } : null });
}
