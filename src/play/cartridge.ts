// The controller of the Cartridge: its keys and switches, the computer's moves, hints, undo, and ending a series.
import { tutorNim } from '../coach/nim-tutor.ts';
import type { NimAdvice } from '../coach/types.ts';
import type { LineRefusal, PlayedLine } from '../games/cartridge/line-input.ts';
import { isSetByPlayer, variantOf } from '../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../games/cartridge/screen.ts';
import { chooseGame, numberStack, stacksAtTurn, typeCode } from '../games/cartridge/shortcuts.ts';
import type { CartridgeEvent, CartridgeInput, CartridgeState } from '../games/cartridge/types.ts';
import type { LoggedGame } from '../records/log.ts';
import type { NimMove } from '../rules/nim.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { openCartridgeSession, type CartridgeOpening } from './saves/cartridge-session.ts';
import { createListeners, DONE, isVisibilityAction, newsOf } from './controller.ts';
import type { Controller, News, ReplyAction, VisibilityAction } from './controller.ts';
import { createHints, type HintAction, type HintView, type AwaitedGuess } from './hints.ts';
import type { Platform } from './platform.ts';

/** The computer waits this long before its move, so that the player sees it happen. */
export const COMPUTER_PAUSE_MS = 900;

export interface CartridgeConfirmation {
  readonly kind: 'end-series';
  /** The game that would start; null for Game Select and Game Reset. */
  readonly game: number | null;
  readonly inputs: readonly CartridgeInput[];
}

export type CartridgeAction =
  | VisibilityAction
  | ReplyAction
  /**
   * The inputs count all together or not at all. With `asksFirst`, a switch that would lose something waits for
   * `confirm`. With `mayBeKeyRepeat`, a refusal is not reported in `news`.
   */
  | {
      readonly type: 'press';
      readonly inputs: readonly CartridgeInput[];
      readonly asksFirst?: boolean;
      readonly mayBeKeyRepeat?: boolean;
    }
  /**
   * Words such as `reset L123#`, to which the computer replies at once. If a word is refused, those before it still
   * count, and their events are in the news as `previous`. It is made by `lineAction`, so that the page does not
   * load the parser.
   */
  | { readonly type: 'line'; readonly play: (state: CartridgeState) => PlayedLine }
  /** Starts that game, asking first if a series would be lost. Choosing the current game does nothing. */
  | { readonly type: 'choose-game'; readonly game: number }
  /** In Nim it opens the tutor. */
  | HintAction
  /** Types the hint's guess, or chooses one of the tutor's moves: the first, unless another is given. */
  | { readonly type: 'use-hint'; readonly move?: NimMove }
  | { readonly type: 'close-hint' }
  /** The turn that is taken back stays, ready to be changed, unless `erases` is set. */
  | { readonly type: 'undo'; readonly erases?: boolean };

export type CartridgePlayEvent = CartridgeEvent | { readonly type: 'undone' };
export type CartridgePlayRefusal =
  LineRefusal | { readonly code: 'no-hint' | 'no-guess-to-use' | 'not-helped' | 'nothing-to-undo' | 'in-replay' };

export interface CartridgeView {
  readonly screen: CartridgeScreen;
  readonly news: News<CartridgePlayEvent, CartridgePlayRefusal>;
  readonly isHelped: boolean;
  readonly canUndo: boolean;
  /** Whether the computer is an opponent that makes mistakes on purpose: in Nim, at right difficulty B. */
  readonly isComputerGentle: boolean;
  /** A replay begins again where another game would be dealt. */
  readonly isReplay: boolean;
  /** Whether the series has a move, a player's setup or a score. */
  readonly hasProgress: boolean;
  readonly finished: LoggedGame | null;
  readonly hint: HintView | null;
  /** Advice for the current turn of Nim. It closes when that turn is played. */
  readonly tutor: NimAdvice | null;
  readonly confirmation: CartridgeConfirmation | null;
  readonly isBusy: boolean;
}

export type CartridgeController = Controller<CartridgeView, CartridgeAction, CartridgePlayEvent, CartridgePlayRefusal>;

export interface CartridgeSetup {
  readonly saveName: string;
  readonly options: CartridgeOpening;
  /** The player has just asked for this game, so start it even if the save holds another. */
  readonly isFreshVisit?: boolean;
  /** Whether a secret being typed shows as `?`. */
  readonly masksSecret?: () => boolean;
}

function hasProgress(screen: CartridgeScreen): boolean {
  if (screen.kind === 'select') return false;
  const isPlayerSetup = isSetByPlayer(variantOf(screen.game));
  const hasMoved = screen.kind === 'nim' && screen.lastMove !== null;
  return screen.left > 0 || screen.right > 0 || hasMoved || (isPlayerSetup && screen.phase === 'play');
}

function awaitedGuessOf(screen: CartridgeScreen): AwaitedGuess | null {
  const variant = variantOf(screen.game);
  if (screen.kind !== 'codebreaker' || variant.kind !== 'codebreaker' || screen.phase !== 'play') return null;
  const { rows: clues, limit, entry } = screen;
  const rules = { board: variant.board, possibleOnly: false, isRace: variant.mode === 'race' };
  return { ...rules, clues, entry: entry ?? '', guessesLeft: limit - clues.length };
}

/** Null unless a player's Nim move is awaited. */
function nimAdviceOf(screen: CartridgeScreen): NimAdvice | null {
  const variant = variantOf(screen.game);
  if (screen.kind !== 'nim' || variant.kind !== 'nim' || screen.phase !== 'play') return null;
  return variant.players === 1 && screen.turn === 'right' ? null : tutorNim(stacksAtTurn(screen), variant.misere);
}

function isComputerGentle({ game, difficulty }: CartridgeScreen): boolean {
  const { kind, players } = variantOf(game);
  return kind === 'nim' && players === 1 && difficulty.right === 'b';
}

const changesRules = (input: CartridgeInput): boolean =>
  input.type === 'select' || (input.type === 'difficulty' && input.side === 'right');

type Outcome = Result<readonly CartridgePlayEvent[], CartridgePlayRefusal>;

export function openCartridge(platform: Platform, setup: CartridgeSetup): CartridgeController {
  const session = openCartridgeSession(platform, setup.saveName, setup.options);
  const { subscribe, notify } = createListeners();
  const hints = createHints(platform, session, () => awaitedGuessOf(session.screen()), notify);
  let news: CartridgeView['news'] = { kind: 'opened' };
  let confirmation: CartridgeConfirmation | null = null;
  let tutor: NimAdvice | null = null;
  let computerTimer: ReturnType<typeof setTimeout> | undefined;

  function followGame(): void {
    hints.follow();
    const isSameTurn = tutor && String(tutor.stacks) === String(nimAdviceOf(session.screen())?.stacks);
    if (!isSameTurn || !session.isHelped()) tutor = null;
    // The computer waits while the game is out of sight or behind a question, so that its move is always seen.
    if (session.isInView() && !confirmation && session.computerInput()) {
      computerTimer ??= setTimeout(moveComputer, COMPUTER_PAUSE_MS);
    } else {
      clearTimeout(computerTimer);
      computerTimer = undefined;
    }
  }

  function refresh(): void {
    if (session.refresh()) [news, confirmation] = [{ kind: 'opened' }, null];
  }

  function moveComputer(): void {
    computerTimer = undefined;
    refresh();
    // Chosen only now, since the difficulty switch may have moved meanwhile.
    const input = session.computerInput();
    send(input ? { type: 'press', inputs: [input] } : { type: 'refresh' });
  }

  function report(outcome: Outcome): Outcome {
    if (outcome.ok && outcome.value.some(({ type }) => type === 'started')) hints.close();
    if (!outcome.ok || outcome.value.length > 0) news = newsOf(outcome, news);
    return outcome;
  }

  function endSeriesWith(inputs: readonly CartridgeInput[], game: number | null): Outcome {
    if (!hasProgress(session.screen())) return report(session.send(inputs));
    confirmation = { kind: 'end-series', game, inputs };
    return DONE;
  }

  function choose(game: number): Outcome {
    const screen = session.screen();
    if (screen.game === game && screen.kind !== 'select') return DONE;
    return session.isReplay() ? report(fail({ code: 'in-replay' })) : endSeriesWith(chooseGame(game, screen), game);
  }

  function hint(action: HintAction): Outcome {
    tutor = nimAdviceOf(session.screen());
    if (tutor) session.markHelped();
    else if (awaitedGuessOf(session.screen())) hints.ask(action);
    else return report(fail({ code: 'no-hint' }));
    news = { kind: 'none' };
    return DONE;
  }

  function closeHint(): Outcome {
    hints.close();
    tutor = null;
    return DONE;
  }

  function useHint(move = tutor?.moves[0]): Outcome {
    const [screen, guess] = [session.screen(), hints.view()?.guess];
    const inputs =
      screen.kind === 'nim' ? move && numberStack(move.stack, move.take, screen) : guess && typeCode(guess, screen);
    if (!inputs) return fail({ code: 'no-guess-to-use' });
    closeHint();
    return session.send(inputs);
  }

  function undo(erases: boolean): Outcome {
    if (!session.canUndo()) return fail({ code: session.isHelped() ? 'nothing-to-undo' : 'not-helped' });
    session.undo({ erases });
    return ok([{ type: 'undone' }]);
  }

  function act(action: CartridgeAction): Outcome {
    const asked = confirmation;
    if (!isVisibilityAction(action)) confirmation = null;
    switch (action.type) {
      case 'press': {
        const { inputs, asksFirst, mayBeKeyRepeat } = action;
        if (session.isReplay() && inputs.some(changesRules)) return report(fail({ code: 'in-replay' }));
        const endsSeries = inputs.some(({ type }) => type === 'select' || type === 'reset');
        if (asksFirst && endsSeries) return endSeriesWith(inputs, null);
        const outcome = session.send(inputs);
        return outcome.ok || !mayBeKeyRepeat ? report(outcome) : outcome;
      }
      case 'line': {
        const { events, refusal } = session.playLine(action.play);
        report(ok(events));
        news = { kind: 'played', events };
        return refusal ? report(fail(refusal)) : ok(events);
      }
      case 'choose-game':
        return choose(action.game);
      case 'hint':
        return hint(action);
      case 'use-hint':
        return report(useHint(action.move));
      case 'close-hint':
        return closeHint();
      case 'undo':
        return report(undo(action.erases ?? false));
      case 'confirm':
        return asked ? report(session.send(asked.inputs)) : DONE;
      case 'in-view':
        session.setInView(action.isInView);
        return DONE;
      case 'cancel':
      case 'refresh':
        return DONE;
    }
  }

  function send(action: CartridgeAction): Outcome {
    refresh();
    const outcome = act(action);
    followGame();
    notify();
    return outcome;
  }

  if (setup.isFreshVisit && setup.options.game !== undefined) choose(setup.options.game);
  if (setup.isFreshVisit && setup.options.replay && session.finished()) session.send([{ type: 'reset' }]);
  followGame();

  return {
    send,
    subscribe,
    view() {
      const screen = session.screen({ maskSecret: setup.masksSecret?.() });
      const shownHint = hints.view();
      return {
        screen,
        news,
        isHelped: session.isHelped(),
        canUndo: session.canUndo(),
        isComputerGentle: isComputerGentle(screen),
        isReplay: session.isReplay(),
        hasProgress: hasProgress(screen),
        finished: session.finished(),
        hint: shownHint,
        tutor,
        confirmation,
        isBusy: shownHint?.isThinking === true,
      };
    },
  };
}
