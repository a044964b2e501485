import { GUESSES_AT } from '../../games/cartridge/codebreaker.ts';
import { computerInput } from '../../games/cartridge/computer.ts';
import { apply, resume, start } from '../../games/cartridge/console.ts';
import type { PlayedLine } from '../../games/cartridge/line-input.ts';
import { variantOf } from '../../games/cartridge/matrix.ts';
import { screen, type CartridgeScreen } from '../../games/cartridge/screen.ts';
import { homeCursor, inputsForKey } from '../../games/cartridge/shortcuts.ts';
import { otherSeat } from '../../games/cartridge/types.ts';
import type {
  CartridgeEvent,
  CartridgeInput,
  CartridgeOptions,
  CartridgeRefusal,
  CartridgeState,
  Replay,
} from '../../games/cartridge/types.ts';
import {
  readCartridgeSave,
  recordFrom,
  replay,
  writeCartridgeSave,
  type CartridgeGame,
} from '../../records/cartridge-save.ts';
import { dealId, withId, type LoggedGame } from '../../records/log.ts';
import { ok, type Result } from '../../rules/result.ts';
import { randomSeed, type Platform } from '../platform.ts';
import { openSavedGame, type GameKind, type Session } from './saved-game.ts';

export interface CartridgeSession extends Session {
  /** With `maskSecret`, a secret being typed shows as `?`. */
  screen(options?: { maskSecret?: boolean }): CartridgeScreen;
  /** Several inputs, as from a shortcut, count all together or not at all. */
  send(inputs: readonly CartridgeInput[]): Result<readonly CartridgeEvent[], CartridgeRefusal>;
  playLine(play: (state: CartridgeState) => PlayedLine): Pick<PlayedLine, 'events' | 'refusal'>;
  /** The move to send after the pause, or null when it is not the computer's turn. */
  computerInput(): CartridgeInput | null;
  isReplay(): boolean;
  /** True in a helped game that is under way. */
  canUndo(): boolean;
  /** Takes back the last guess or move, and the computer's reply to it. It stays, to be changed, unless `erases`. */
  undo(options?: { erases?: boolean }): void;
}

function isUnderWay({ state: { match } }: CartridgeGame): boolean {
  return match?.phase === 'play' && (match.kind === 'nim' ? match.moves : match.rows).length > 0;
}

function toLogged({ setup, state, origin, helped, elapsed, endedAt }: CartridgeGame): LoggedGame | null {
  const { game, match, series } = state;
  const variant = variantOf(game);
  if (endedAt === null || match?.phase !== 'over') return null;
  const facts = { endedAt, elapsed, origin, helped, game, winner: match.winner ?? undefined };
  if (match.kind === 'nim') return withId({ ...facts, nim: { stacks: series?.stacks ?? [], moves: match.moves } });
  if (variant.kind === 'nim' || match.secret === null || match.limit === null) return null;
  const rules = { board: variant.board, limit: match.limit, strict: false, adversary: false };
  const deal = origin === 'dealt' && variant.mode !== 'duel' ? dealId(setup.seed, setup.deals) : undefined;
  const guesses = match.rows.map(({ guess }) => guess);
  return withId({ ...facts, deal, round: { ...rules, secret: match.secret, guesses } });
}

const isEnter = (move: CartridgeInput): boolean => move.type === 'key' && move.key === '#';

const CARTRIDGE: GameKind<CartridgeGame> = {
  read: readCartridgeSave,
  write: writeCartridgeSave,
  isUnderWay,
  isOver: ({ state }) => state.match?.phase === 'over',
  toLogged,
};

/** The moves up to the last `#`, and the switches that were moved since. */
function withoutLastTurn(moves: readonly CartridgeInput[]): CartridgeInput[] {
  const entered = moves.findLastIndex(isEnter);
  return moves.filter(({ type }, index) => index < entered || type === 'difficulty' || type === 'tv');
}

export interface CartridgeOpening extends Partial<CartridgeOptions> {
  readonly replay?: Replay;
}

function powerOn(platform: Platform, { game, seed, replay }: CartridgeOpening): CartridgeGame {
  const state = start({ game, seed: seed ?? randomSeed(platform) });
  if (!replay) return recordFrom(state, seed === undefined ? 'dealt' : 'chosen');
  const right = replay.limit === GUESSES_AT.a ? 'a' : 'b';
  return recordFrom(resume({ ...state, difficulty: { ...state.difficulty, right }, replay }), 'replay');
}

/** Resumes the console saved under `name`, or powers one on with these options. Every move is saved. */
export function openCartridgeSession(
  platform: Platform,
  name: string,
  opening: CartridgeOpening = {},
): CartridgeSession {
  const { session, current, advance, replace } = openSavedGame(platform, name, CARTRIDGE, () =>
    powerOn(platform, opening),
  );
  const canUndo = (): boolean => session.isHelped() && isUnderWay(current()) && current().moves.some(isEnter);

  /**
   * A save may have come from another device, and its seed would deal the same secrets on both. So unless the player
   * chose the seed, whatever is drawn next comes from a new one. The game under way has its secret already.
   */
  function withNextSeed(): CartridgeGame {
    const saved = current();
    return saved.origin === 'dealt' ? { ...saved, state: { ...saved.state, seed: randomSeed(platform) } } : saved;
  }

  function send(inputs: readonly CartridgeInput[], from = withNextSeed()): ReturnType<CartridgeSession['send']> {
    const events: CartridgeEvent[] = [];
    // The inputs may end one game and start another, so collect each. Nothing is saved until all are accepted.
    const games = [from];
    for (const input of inputs) {
      const before = games.pop()!;
      const outcome = apply(before.state, input);
      if (!outcome.ok) return outcome;
      const { state } = outcome.value;
      events.push(...outcome.value.events);
      if (state.match === null || events.at(-1)?.type === 'started')
        games.push(before, recordFrom(state, before.origin));
      else games.push({ ...before, moves: [...before.moves, input], state });
    }
    for (const [index, next] of games.entries()) {
      const isWorthSaving = index === games.length - 1 || (CARTRIDGE.isOver(next) && next.endedAt === null);
      if (isWorthSaving) (index === 0 ? advance : replace)(next);
    }
    return ok(events);
  }

  return {
    ...session,

    screen({ maskSecret = false } = {}) {
      const { state } = current();
      return screen(state, maskSecret && state.match ? otherSeat(state.match.turn) : undefined);
    },

    send: (inputs) => send(inputs),

    playLine(play) {
      const from = withNextSeed();
      const { inputs, events, refusal } = play(from.state);
      if (inputs.length > 0) send(inputs, from);
      return { events, refusal };
    },

    computerInput: () => computerInput(current().state),
    isReplay: () => current().setup.replay !== undefined,
    canUndo,

    undo({ erases = false } = {}) {
      const moves = withoutLastTurn(current().moves);
      const state = replay(current().setup, moves);
      if (!canUndo() || !state.ok) return;
      advance({ ...current(), moves, state: state.value });
      const shown = screen(state.value);
      if (erases) while (send(inputsForKey('backspace', shown)!).ok);
      else send(homeCursor(shown));
    },
  };
}
