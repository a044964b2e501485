import { storedNotation } from '../../games/classic/board-notation.ts';
import { apply, computerInput, pendingGuessOf, start } from '../../games/classic/game.ts';
import { screen, type ClassicScreen } from '../../games/classic/screen.ts';
import type { ClassicEvent, ClassicInput, ClassicOptions, ClassicRefusal } from '../../games/classic/types.ts';
import { dateOf, readClassicSave, writeClassicSave, type ClassicGame } from '../../records/classic-save.ts';
import { dealId, withId, type LoggedGame } from '../../records/log.ts';
import { freshFacts, type Origin } from '../../records/schemas.ts';
import { checkAdversaryBoard, type PendingGuess, type TooLargeForAdversary } from '../../rules/adversary.ts';
import { countCodes, sameBoard } from '../../rules/board.ts';
import type { Code } from '../../rules/code.ts';
import { lowestPossible } from '../../rules/possible.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { checkSeed } from '../../rules/seed.ts';
import { randomSeed, type Platform } from '../platform.ts';
import { logGame, openSavedGame, type GameKind, type Session } from './saved-game.ts';

/** What stays the same from one game to the next unless the player changes it. */
export type ClassicRules = Pick<ClassicOptions, 'board' | 'guesses' | 'strict' | 'adversary' | 'easy' | 'notation'>;

export interface ClassicOpening extends ClassicOptions {
  /** By default `chosen` if a seed or a secret is given, and otherwise `dealt`. */
  readonly origin?: Origin;
  /** Guesses that are already made, as in a replay. */
  readonly played?: readonly Code[];
  readonly late?: true;
}

export type SessionRefusal = ClassicRefusal | { readonly code: 'not-helped' };

export interface ClassicSession extends Session {
  screen(): ClassicScreen;
  /** Undo is refused unless the game is helped. */
  send(input: ClassicInput): Result<readonly ClassicEvent[], SessionRefusal>;
  /** On a large board the adversary does not answer within `send`. Work out `adversaryAnswer` aside, and send it. */
  pendingGuess(): PendingGuess | null;
  /** Why `newGame` cannot take these rules, together with those that stay. */
  checkRules(rules?: ClassicRules): TooLargeForAdversary | null;
  /** Deals the next secret. Ask first if the game `isUnderWay`: it is logged as lost. */
  newGame(rules?: ClassicRules): void;
  /** False once the player has moved on to other rules, or from the chosen secret. */
  isAsOpened(): boolean;
  /** Starts again as first opened. Ask first, as for `newGame`. */
  restart(): void;
}

/** Up to this many codes, the adversary takes a few milliseconds. */
const MAX_CODES_AT_ONCE = 50_000;

export function isUnderWay({ status, rows }: ClassicScreen): boolean {
  return status === 'playing' && rows.length > 0;
}

export function toLogged({
  setup,
  state: { round, notation },
  origin,
  helped,
  elapsed,
  endedAt,
  late,
}: ClassicGame): LoggedGame | null {
  if (endedAt === null) return null;
  const { board, limit, rows, easy } = round;
  const [strict, adversary] = [round.strict ?? false, setup.adversary ?? false];
  const secret = round.secret ?? lowestPossible(board, rows)!;
  const guesses = rows.map(({ guess }) => guess);
  return withId({
    endedAt,
    elapsed,
    origin,
    helped,
    date: dateOf({ origin, setup }),
    late: origin === 'daily' ? late : undefined,
    deal: origin === 'dealt' && !adversary ? dealId(setup.seed ?? '', setup.deal ?? 1) : undefined,
    round: { board, limit, strict, adversary, secret, guesses, ...(easy && { easy }), ...(notation && { notation }) },
  });
}

const CLASSIC: GameKind<ClassicGame> = {
  read: readClassicSave,
  write: writeClassicSave,
  isUnderWay: ({ state }) => isUnderWay(screen(state)),
  isOver: ({ state }) => screen(state).status !== 'playing',
  toLogged,
};

function beginGame({ origin, played = [], late, ...setup }: ClassicOpening & { origin: Origin }): ClassicGame {
  let state = start(setup);
  for (const code of played) {
    const guessed = apply(state, { type: 'guess', code });
    const answer = guessed.ok && computerInput(guessed.value.state);
    const outcome = answer ? apply(guessed.value.state, answer) : guessed;
    if (outcome.ok) state = outcome.value.state;
  }
  return { setup, state, ...freshFacts(origin), ...(late && { late }) };
}

/** Resumes the game saved under `name`, or starts one as `opening` says. Every move is saved. */
export function openClassicSession(platform: Platform, name: string, opening: ClassicOpening = {}): ClassicSession {
  function firstGame(): ClassicGame {
    const origin = opening.origin ?? ((opening.seed ?? opening.secret) === undefined ? 'dealt' : 'chosen');
    return beginGame({ ...opening, origin, seed: opening.seed ?? randomSeed(platform) });
  }
  const { session, current, advance, replace } = openSavedGame(platform, name, CLASSIC, firstGame);

  function giveUpFor(next: ClassicGame): void {
    const game = { ...current(), elapsed: session.elapsed(), endedAt: platform.now() };
    if (CLASSIC.isUnderWay(game)) logGame(platform, toLogged(game));
    replace(next);
  }

  function send(input: ClassicInput): ReturnType<ClassicSession['send']> {
    if (input.type === 'undo' && !session.isHelped()) return fail({ code: 'not-helped' });
    const outcome = apply(current().state, input);
    if (!outcome.ok) return outcome;
    const { state, events } = outcome.value;
    advance({ ...current(), state });
    const answer = countCodes(state.round.board) <= MAX_CODES_AT_ONCE && computerInput(state);
    return answer ? send(answer) : ok(events);
  }

  return {
    ...session,
    screen: () => screen(current().state),
    send,
    pendingGuess: () => pendingGuessOf(current().state),

    checkRules(rules) {
      const { round, adversary } = current().state;
      return (rules?.adversary ?? adversary) ? checkAdversaryBoard(rules?.board ?? round.board) : null;
    },

    newGame(rules) {
      const { seed = '', secret, deal = 1, ...kept } = current().setup;
      // A save may have come from another device, and its seed would deal the same secrets on both.
      const dealt = { origin: 'dealt', seed: randomSeed(platform) } as const;
      // A game with a chosen secret uses up none of a seed's secrets.
      const chosen = { origin: 'chosen', seed, deal: secret === undefined ? deal + 1 : deal } as const;
      giveUpFor(
        beginGame({
          board: rules?.board ?? kept.board,
          guesses: rules?.guesses ?? kept.guesses,
          strict: rules?.strict ?? kept.strict,
          adversary: rules?.adversary ?? kept.adversary,
          easy: rules?.easy ?? kept.easy,
          notation: rules?.notation ?? current().state.notation,
          ...(opening.seed === undefined || checkSeed(seed) ? dealt : chosen),
        }),
      );
    },

    isAsOpened() {
      const { board, limit, strict, adversary, easy } = screen(current().state);
      return (
        sameBoard(opening.board ?? board, board) &&
        (opening.guesses ?? limit) === limit &&
        (opening.strict ?? strict) === strict &&
        (opening.adversary ?? adversary) === adversary &&
        (opening.easy ?? easy) === easy &&
        (!opening.notation ||
          JSON.stringify(storedNotation(board, opening.notation)) === JSON.stringify(current().state.notation)) &&
        (opening.secret === undefined || opening.secret === current().setup.secret)
      );
    },

    restart: () => giveUpFor(firstGame()),
  };
}
