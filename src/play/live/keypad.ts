// A two-player match as the television shows it, with the half-made move that only this device knows.
import { variantOf } from '../../games/cartridge/matrix.ts';
import { apply } from '../../games/cartridge/console.ts';
import { screen, type CodeScreen, type NimScreen } from '../../games/cartridge/screen.ts';
import type { CartridgeInput, CartridgeRefusal, Key } from '../../games/cartridge/types.ts';
import type { Move } from '../../games/match/schemas.ts';
import type { PairView } from '../../games/match/types.ts';
import type { Table } from '../../games/match/whole-moves.ts';
import { countEmpty, emptyEntry } from '../../rules/entry.ts';
import { countObjects } from '../../rules/nim.ts';
import { fail, ok, type Result } from '../../rules/result.ts';

/** A console that stands as the view does, so that the Cartridge's own rules judge each key. It has no secret. */
function tableOf(view: PairView): Table {
  const { game, starter, winner, stacks, lastMove, rows, secret, guesses: limit, players } = view;
  const variant = variantOf(game);
  const scores = { left: players[0]?.score ?? 0, right: players[1]?.score ?? 0 };
  const shared = { phase: view.phase === 'waiting' ? 'play' : view.phase, turn: view.turn ?? starter, winner } as const;
  const cursor = view.turn !== null && view.turn === view.you ? 1 : null;
  return {
    ...{ seed: '', game, difficulty: { left: 'b', right: 'b' }, tv: 'color', deals: 0, computerMoves: 0 },
    series: { scores, finished: 0, starter, stacks },
    match:
      variant.kind === 'nim'
        ? { kind: 'nim', ...shared, cursor: null, stacks: stacks!, chosen: null, moves: lastMove ? [lastMove] : [] }
        : { kind: 'codebreaker', ...shared, cursor, secret, rows, limit, entry: emptyEntry(variant.board.pegs) },
  };
}

/** The console after this turn's keys, none of which is `#`. */
export function afterKeys(view: PairView, keys: readonly Key[]): Result<Table, CartridgeRefusal> {
  let table = tableOf(view);
  for (const key of keys) {
    const outcome = apply(table, { type: 'key', seat: view.you ?? 'left', key });
    if (!outcome.ok) return outcome;
    table = outcome.value.state as Table;
  }
  return ok(table);
}

export function televisionOf(view: PairView, keys: readonly Key[]): CodeScreen | NimScreen {
  const table = afterKeys(view, keys);
  return screen(table.ok ? table.value : tableOf(view)) as CodeScreen | NimScreen;
}

/** The move that `#` makes. */
export function wholeMove({ match }: Table): Result<Move, CartridgeRefusal> {
  if (match.kind === 'codebreaker') {
    const missing = countEmpty(match.entry);
    if (missing > 0) return fail({ code: 'unfinished', missing });
    return ok({ type: match.phase === 'setup' ? 'secret' : 'guess', code: match.entry });
  }
  if (match.phase === 'setup') {
    return countObjects(match.stacks) > 0
      ? ok({ type: 'stacks', stacks: [...match.stacks] })
      : fail({ code: 'empty-setup' });
  }
  return match.chosen ? ok({ type: 'take', ...match.chosen }) : fail({ code: 'nothing-taken' });
}

/** The keypad's part of some inputs. A match has no switches. */
export const keysOf = (inputs: readonly CartridgeInput[]): Key[] =>
  inputs.flatMap((input) => (input.type === 'key' ? input.key : []));
