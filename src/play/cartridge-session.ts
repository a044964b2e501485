import { computerInput } from '../games/cartridge/computer.ts';
import { apply, start } from '../games/cartridge/console.ts';
import { screen, type CartridgeScreen } from '../games/cartridge/screen.ts';
import { otherSeat } from '../games/cartridge/types.ts';
import type { CartridgeEvent, CartridgeInput, CartridgeOptions, CartridgeRefusal } from '../games/cartridge/types.ts';
import { readCartridgeSave, recordFrom, writeCartridgeSave } from '../records/cartridge-save.ts';
import { ok, type Result } from '../rules/result.ts';
import { randomSeed, type Platform } from './platform.ts';
import { openSlot } from './slot.ts';

/** How long a front end waits before it sends the computer's move, so that the player sees it happen. */
export const COMPUTER_PAUSE_MS = 900;

export interface CartridgeSession {
  /** With `maskSecret`, a secret being typed shows as `?`. */
  screen(options?: { maskSecret?: boolean }): CartridgeScreen;
  /** Several inputs, as from a shortcut, count all together or not at all. */
  send(inputs: readonly CartridgeInput[]): Result<readonly CartridgeEvent[], CartridgeRefusal>;
  /** The move to send after the pause, or null when it is not the computer's turn. */
  computerInput(): CartridgeInput | null;
  /** Takes up what another tab or terminal has saved. */
  refresh(): void;
}

/** Resumes the console saved under `name`, or powers one on with these options. Every move is saved. */
export function openCartridge(
  platform: Platform,
  name: string,
  options: Partial<CartridgeOptions> = {},
): CartridgeSession {
  const slot = openSlot(platform, name, readCartridgeSave);
  let game = slot.load() ?? recordFrom(start({ game: options.game, seed: options.seed ?? randomSeed(platform) }));

  return {
    screen({ maskSecret = false } = {}) {
      const { match } = game.state;
      return screen(game.state, maskSecret && match ? otherSeat(match.turn) : undefined);
    },

    send(inputs) {
      let next = game;
      const events: CartridgeEvent[] = [];
      for (const input of inputs) {
        const outcome = apply(next.state, input);
        if (!outcome.ok) return outcome;
        const { state } = outcome.value;
        events.push(...outcome.value.events);
        const isFresh = state.match === null || events.at(-1)?.type === 'started';
        next = isFresh ? recordFrom(state) : { setup: next.setup, moves: [...next.moves, input], state };
      }
      game = next;
      slot.save(writeCartridgeSave(game));
      return ok(events);
    },

    computerInput: () => computerInput(game.state),

    refresh() {
      if (slot.hasChanged()) game = slot.load() ?? game;
    },
  };
}
