import { countEmpty, EMPTY, emptyEntry, placeToErase, withSymbol } from '../../rules/entry.ts';
import { fail } from '../../rules/result.ts';
import { playGuess, roundStatus } from '../../rules/round.ts';
import { score } from '../../rules/score.ts';
import { dealSecret } from '../../rules/seed.ts';
import { transition } from '../transition.ts';
import type { CodeVariant } from './matrix.ts';
import { afterGame, otherSeat } from './types.ts';
import type { CartridgeEvent, CodeMatch, Console, Key, Outcome, Playing, Series } from './types.ts';

export const GUESSES_AT = { a: 8, b: 12 };

export function guessLimit({ match, difficulty }: Playing<CodeMatch>): number {
  return match.limit ?? GUESSES_AT[difficulty.right];
}

export function beginCodeMatch(
  { seed, deals, replay }: Console,
  { starter }: Series,
  { mode, board }: CodeVariant,
): CodeMatch {
  const blank = { rows: [], limit: null, entry: emptyEntry(board.pegs), cursor: 1, winner: null };
  if (replay) {
    const { secret, limit, played } = replay;
    const rows = played.map((guess) => ({ guess, ...score(secret, guess) }));
    return { kind: 'codebreaker', ...blank, phase: 'play', turn: starter, secret, limit, rows };
  }
  return mode === 'duel'
    ? { kind: 'codebreaker', ...blank, phase: 'setup', turn: otherSeat(starter), secret: null }
    : { kind: 'codebreaker', ...blank, phase: 'play', turn: starter, secret: dealSecret(seed, board, deals) };
}

function scoreGame(series: Series, { turn, winner, rows }: CodeMatch, mode: CodeVariant['mode']): Series {
  if (mode === 'race') return afterGame(series, turn, winner ? 1 : 0, winner ?? otherSeat(series.starter));
  return afterGame(series, turn, rows.length, mode === 'duel' ? otherSeat(turn) : turn);
}

function enter(state: Playing<CodeMatch>, { board, mode }: CodeVariant): Outcome {
  const { entry, secret, turn } = state.match;
  const missing = countEmpty(entry);
  if (missing > 0) return fail({ code: 'unfinished', missing });
  const cleared: CodeMatch = { ...state.match, entry: emptyEntry(board.pegs), cursor: 1 };
  if (secret === null) {
    const match: CodeMatch = { ...cleared, phase: 'play', turn: otherSeat(turn), secret: entry };
    return transition({ ...state, match }, { type: 'set-up' });
  }

  const played = playGuess({ board, secret, rows: cleared.rows, limit: guessLimit(state) }, entry);
  if (!played.ok) return fail({ code: 'bad-input' });
  const { rows, limit } = played.value;
  const status = roundStatus(played.value);
  const answered: CartridgeEvent = { type: 'answered', by: turn, clue: rows.at(-1)! };
  if (status === 'playing') {
    const match = { ...cleared, rows, limit, turn: mode === 'race' ? otherSeat(turn) : turn };
    return transition({ ...state, match }, answered);
  }
  const winner = status === 'won' ? turn : null;
  const match: CodeMatch = { ...cleared, rows, limit, phase: 'over', cursor: null, winner };
  const ended: CartridgeEvent = { type: 'ended', winner };
  return transition({ ...state, match, series: scoreGame(state.series, match, mode) }, answered, ended);
}

export function pressCodeKey(state: Playing<CodeMatch>, variant: CodeVariant, key: Key): Outcome {
  const { pegs, colors } = variant.board;
  const { entry, cursor } = state.match;
  const draft = (change: Partial<CodeMatch>): Outcome =>
    transition({ ...state, match: { ...state.match, ...change } }, { type: 'drafted' });

  if (key === '#') return enter(state, variant);
  if (key === '*') return draft({ cursor: ((cursor ?? 0) % pegs) + 1 });
  if (key === 'backspace') {
    const place = placeToErase(entry, cursor);
    if (place === null) return fail({ code: 'nothing-to-erase' });
    return draft({ entry: withSymbol(entry, place, EMPTY), cursor: place });
  }
  if (key === '0' || Number(key) > colors) return fail({ code: 'digit-out-of-range', span: colors });
  if (cursor === null) return fail({ code: 'cursor-at-rest' });
  return draft({ entry: withSymbol(entry, cursor, key), cursor: cursor < pegs ? cursor + 1 : null });
}
