import { apply, start } from '../games/classic/game.ts';
import { screen, type ClassicScreen } from '../games/classic/screen.ts';
import type { ClassicEvent, ClassicInput, ClassicOptions, ClassicRefusal } from '../games/classic/types.ts';
import { readClassicSave, writeClassicSave, type ClassicGame } from '../records/classic-save.ts';
import { ok, type Result } from '../rules/result.ts';
import { checkSeed } from '../rules/seed.ts';
import { randomSeed, type Platform } from './platform.ts';
import { openSlot } from './slot.ts';
import { createStopwatch } from './stopwatch.ts';

/** What stays the same from one game to the next unless the player changes it. */
export type ClassicRules = Pick<ClassicOptions, 'board' | 'guesses'>;

export interface ClassicSession {
  screen(): ClassicScreen;
  send(input: ClassicInput): Result<readonly ClassicEvent[], ClassicRefusal>;
  /** Deals the seed's next secret. Ask first if the game `isUnderWay`. */
  newGame(rules?: ClassicRules): void;
  /** Milliseconds since the first guess, while in view. */
  elapsed(): number;
  setInView(isInView: boolean): void;
  /** Takes up what another tab or terminal has saved. */
  refresh(): void;
}

export function isUnderWay({ status, rows }: ClassicScreen): boolean {
  return status === 'playing' && rows.length > 0;
}

/** Resumes the game saved under `name`, or starts one with these options. Every move is saved. */
export function openClassic(platform: Platform, name: string, options: ClassicOptions = {}): ClassicSession {
  const slot = openSlot(platform, name, readClassicSave);
  const fresh = (setup: ClassicOptions): ClassicGame => ({ setup, state: start(setup), elapsed: 0 });
  const now = (): number => platform.now();
  let game = slot.load() ?? fresh({ ...options, seed: options.seed ?? randomSeed(platform) });
  let stopwatch = createStopwatch(now, game.elapsed);
  let isInView = true;

  const wind = (): void => stopwatch.run(isInView && isUnderWay(screen(game.state)));
  const save = (): void => slot.save(writeClassicSave({ ...game, elapsed: stopwatch.read() }));
  function replace(next: ClassicGame): void {
    game = next;
    stopwatch = createStopwatch(now, game.elapsed);
    wind();
  }
  wind();

  return {
    screen: () => screen(game.state),
    elapsed: () => stopwatch.read(),

    send(input) {
      const outcome = apply(game.state, input);
      if (!outcome.ok) return outcome;
      game = { ...game, state: outcome.value.state };
      wind();
      save();
      return ok(outcome.value.events);
    },

    newGame(rules) {
      const { board, guesses, seed = '', secret, deal = 1 } = game.setup;
      replace(
        fresh({
          board: rules?.board ?? board,
          guesses: rules?.guesses ?? guesses,
          // A game with a chosen secret needs no seed, and uses up none of a seed's secrets.
          seed: checkSeed(seed) ? randomSeed(platform) : seed,
          deal: secret === undefined ? deal + 1 : deal,
        }),
      );
      save();
    },

    setInView(next) {
      const isLeaving = isInView && !next;
      isInView = next;
      wind();
      // This save is only for the timer, so it gives way to moves made elsewhere.
      if (isLeaving && isUnderWay(screen(game.state)) && !slot.hasChanged()) save();
    },

    refresh() {
      const saved = slot.hasChanged() && slot.load();
      if (saved) replace(saved);
    },
  };
}
