// The controller of a Classic game: its moves, its hints, the adversary, and giving up.
import { notationOn } from '../games/classic/board-notation.ts';
import { emptyDraft } from '../games/classic/draft.ts';
import type { ClassicScreen } from '../games/classic/screen.ts';
import type { ClassicEvent, ClassicInput } from '../games/classic/types.ts';
import type { LoggedGame } from '../records/log.ts';
import { cluesOf, isSolved, type RoundRecord } from '../records/round-record.ts';
import type { TooLargeForAdversary } from '../rules/adversary.ts';
import { colorsOf, type Code } from '../rules/code.ts';
import { countEmpty } from '../rules/entry.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isUnderWay, openClassicSession, type ClassicRules, type SessionRefusal } from './saves/classic-session.ts';
import { createListeners, DONE, isVisibilityAction, newsOf } from './controller.ts';
import type { Controller, News, ReplyAction, VisibilityAction } from './controller.ts';
import { createHints, type HintAction, type HintView, type AwaitedGuess } from './hints.ts';
import type { Platform } from './platform.ts';
import { copyNumberOf, type NamedOpening } from './saves/save-names.ts';
import { planTap, type Tap } from './taps.ts';
import { trackTask } from './tasks/tracker.ts';
import type { TaskFailure } from './tasks/tasks.ts';

export type { ClassicRules };

/** After a free game the player can deal another. The other modes have one fixed secret. */
export type ClassicMode = 'free' | 'daily' | 'friend' | 'replay';

export type ClassicConfirmation =
  /** A game that is given up counts as lost. */
  | { readonly kind: 'give-up'; readonly rules?: ClassicRules }
  /** Giving up in order to start the game that the address or the command line names. */
  | { readonly kind: 'give-up-for-opening' }
  /** `days` is null if the streak is not known yet. */
  | { readonly kind: 'lose-streak'; readonly days: number | null };

export type ClassicAction =
  | VisibilityAction
  | ReplyAction
  /** With `mayBeKeyRepeat`, a refusal is not reported in `news`: the player may only be holding the key down. */
  | { readonly type: 'move'; readonly input: ClassicInput; readonly mayBeKeyRepeat?: boolean }
  | ({ readonly type: 'tap' } & Tap)
  /** Puts a whole code in the row, without guessing it. */
  | { readonly type: 'set-row'; readonly code: Code }
  | HintAction
  | { readonly type: 'use-hint' }
  | { readonly type: 'close-hint' }
  /** In a replay, the same game again. */
  | { readonly type: 'new-game'; readonly rules?: ClassicRules };

export type ClassicPlayEvent = ClassicEvent | { readonly type: 'row-set'; readonly code: Code };
export type ClassicPlayRefusal =
  SessionRefusal | TooLargeForAdversary | { readonly code: 'only-one-game' } | { readonly code: 'no-guess-to-use' };

export interface ClassicView {
  readonly mode: ClassicMode;
  readonly screen: ClassicScreen;
  readonly news: News<ClassicPlayEvent, ClassicPlayRefusal>;
  /** Milliseconds. It runs on with no call to the listeners. */
  readonly elapsed: number;
  /** A helped game allows undo. */
  readonly isHelped: boolean;
  readonly finished: LoggedGame | null;
  readonly hint: HintView | null;
  /** The played rows, from 1, that the news or the hint speaks of. */
  readonly namedRows: readonly number[];
  readonly confirmation: ClassicConfirmation | null;
  /** Why the adversary has not answered. Any move asks it again. */
  readonly failure: TaskFailure | null;
  readonly isBusy: boolean;
}

export type ClassicController = Controller<ClassicView, ClassicAction, ClassicPlayEvent, ClassicPlayRefusal>;

export interface ClassicSetup extends NamedOpening {
  /** The player has just asked for these rules, so start them even if the save holds a game with others. */
  readonly isFreshVisit?: boolean;
  /** On a fresh visit, a chosen seed or secret that was played to its end starts again too. */
  readonly restartsFinished?: boolean;
  /** The days of a streak that a hint would end; null if that is not known yet. */
  readonly streakAtRisk?: () => number | null;
  /** How this game ended somewhere else, if it did. That is shown in place of the save. */
  readonly endedElsewhere?: () => LoggedGame | null;
}

/** The board of a game that is over, perhaps because it was given up with rows left. */
export function finishedScreen(round: RoundRecord): ClassicScreen {
  const { board, limit, strict, adversary, easy = false, secret, guesses } = round;
  const notation = notationOn(board, round.notation);
  const status = isSolved(round) ? 'won' : 'lost';
  const result = { status, secret, rows: cluesOf(round), guessesLeft: limit - guesses.length } as const;
  return { board, limit, strict, adversary, easy, notation, waiting: false, ...result, ...emptyDraft(board.pegs) };
}

function awaitedGuessOf({
  status,
  waiting,
  board,
  rows,
  entry,
  guessesLeft,
  strict,
  easy,
}: ClassicScreen): AwaitedGuess | null {
  if (status !== 'playing' || waiting) return null;
  return { board, clues: rows, easy, entry, guessesLeft, possibleOnly: strict, isRace: false };
}

function rowsNamedBy(news: ClassicView['news'], hint: HintView | null): readonly number[] {
  if (news.kind === 'refused' && news.refusal.code === 'breaks-clue') return [news.refusal.row];
  if (hint?.advice?.step === 'why')
    return hint.advice.reasons.flatMap(({ clues }) => clues.map(({ number }) => number));
  return (hint?.advice?.step === 'objection' && hint.advice.objection?.rows) || [];
}

type Outcome = Result<readonly ClassicPlayEvent[], ClassicPlayRefusal>;

export function openClassic(platform: Platform, setup: ClassicSetup): ClassicController {
  const { saveName, opening, streakAtRisk = () => 0, endedElsewhere = () => null } = setup;
  const { origin = 'dealt' } = opening;
  const mode = origin === 'dealt' || origin === 'chosen' ? 'free' : origin;
  const session = openClassicSession(platform, saveName, opening);
  const { subscribe, notify } = createListeners();
  const hints = createHints(platform, session, () => awaitedGuessOf(screen()), notify);
  const adversary = trackTask(platform, 'answerGuess', ({ value }) => {
    // Meanwhile another tab may have answered, which `followGame` notices by dropping this answer.
    refresh();
    followGame();
    if (value && adversary.state().value) send({ type: 'move', input: { type: 'answer', ...value } });
    else notify();
  });
  let news: ClassicView['news'] = { kind: 'opened' };
  let confirmation: ClassicConfirmation | null = null;
  /** Where the last tap put a color. It counts only while that is still the latest news. */
  let landing: { readonly place?: number; readonly news: object } | undefined;
  const landed = (): number | undefined => (landing?.news === news ? landing.place : undefined);

  function screen(): ClassicScreen {
    const round = endedElsewhere()?.round;
    return round ? finishedScreen(round) : session.screen();
  }

  function followGame(): void {
    hints.follow();
    adversary.want(session.isInView() ? session.pendingGuess() : null);
  }

  function refresh(): void {
    if (session.refresh()) [news, confirmation] = [{ kind: 'opened' }, null];
  }

  function report(outcome: Outcome): Outcome {
    news = newsOf(outcome, news);
    return outcome;
  }

  function move(input: ClassicInput): Outcome {
    adversary.interrupt();
    return endedElsewhere() ? fail({ code: 'game-over' }) : session.send(input);
  }

  function setRow(code: Code): Outcome {
    for (const [index, color] of colorsOf(code).entries()) {
      const painted = move({ type: 'paint', place: index + 1, color });
      if (!painted.ok) return painted;
    }
    return ok([{ type: 'row-set', code }]);
  }

  function tap(action: Tap): Outcome {
    const plan = planTap(screen(), action, landed());
    let outcome: Outcome = DONE;
    for (const input of plan.inputs) if (outcome.ok) outcome = move(input);
    report(outcome);
    landing = outcome.ok ? { place: plan.landed, news } : undefined;
    return outcome;
  }

  function goAhead(step: ClassicConfirmation, asked: HintAction = { type: 'hint' }): Outcome {
    if (step.kind === 'lose-streak') {
      hints.ask(asked);
      news = { kind: 'none' };
      return DONE;
    }
    if (step.kind === 'give-up' && mode === 'free') session.newGame(step.rules);
    else session.restart();
    hints.close();
    news = { kind: 'opened' };
    return DONE;
  }

  function askFirst(step: ClassicConfirmation): Outcome {
    confirmation = step;
    return DONE;
  }

  const giveUpFor = (step: ClassicConfirmation): Outcome => (isUnderWay(screen()) ? askFirst(step) : goAhead(step));

  function hint(action: HintAction): Outcome {
    const { status, waiting } = screen();
    if (status !== 'playing' || waiting) return report(fail({ code: waiting ? 'awaiting-answer' : 'game-over' }));
    // A hint on screen, even one that failed, has been agreed to already.
    const step = { kind: 'lose-streak', days: session.isHelped() || hints.view() ? 0 : streakAtRisk() } as const;
    return step.days === 0 ? goAhead(step, action) : askFirst(step);
  }

  function act(action: ClassicAction): Outcome {
    const asked = confirmation;
    if (!isVisibilityAction(action)) confirmation = null;
    switch (action.type) {
      case 'move': {
        // The color that was tapped for Fill has landed in the only empty hole, so Fill's work is done.
        if (action.input.type === 'fill' && landed() && countEmpty(screen().entry) === 0) {
          return report(setRow(screen().entry));
        }
        const outcome = move(action.input);
        return outcome.ok || !action.mayBeKeyRepeat ? report(outcome) : outcome;
      }
      case 'tap':
        return tap(action);
      case 'set-row':
        return report(setRow(action.code));
      case 'hint':
        return hint(action);
      case 'use-hint': {
        const guess = hints.view()?.guess;
        if (guess) hints.close();
        return report(guess ? setRow(guess) : fail({ code: 'no-guess-to-use' }));
      }
      case 'close-hint':
        hints.close();
        return DONE;
      case 'new-game': {
        if (mode === 'daily' || mode === 'friend') return report(fail({ code: 'only-one-game' }));
        const refusal = session.checkRules(action.rules);
        return refusal ? report(fail(refusal)) : giveUpFor({ kind: 'give-up', rules: action.rules });
      }
      case 'confirm':
        return asked ? goAhead(asked) : DONE;
      case 'in-view':
        session.setInView(action.isInView);
        return DONE;
      case 'cancel':
      case 'refresh':
        return DONE;
    }
  }

  function send(action: ClassicAction): Outcome {
    refresh();
    const outcome = act(action);
    followGame();
    notify();
    return outcome;
  }

  const isChosen = (opening.seed ?? opening.secret) !== undefined;
  const restartsFinished = mode === 'replay' || (mode === 'free' && isChosen && setup.restartsFinished);
  if (setup.isFreshVisit && (!session.isAsOpened() || (restartsFinished && screen().status !== 'playing'))) {
    giveUpFor({ kind: 'give-up-for-opening' });
  }
  // Whoever asks for a game wants a board to play on. A copy is asked for by its number, and so is shown as it is.
  const isAnyGame = mode === 'free' && !isChosen && copyNumberOf(saveName) === null;
  if (setup.isFreshVisit && isAnyGame && screen().status !== 'playing') session.newGame();
  followGame();

  return {
    send,
    subscribe,
    view() {
      const [ended, shownHint] = [endedElsewhere(), hints.view()];
      const { isRunning, failure = null } = adversary.state();
      return {
        mode,
        screen: screen(),
        news,
        elapsed: ended?.elapsed ?? session.elapsed(),
        isHelped: ended?.helped ?? session.isHelped(),
        finished: ended ?? session.finished(),
        hint: shownHint,
        namedRows: rowsNamedBy(news, shownHint),
        confirmation,
        failure,
        isBusy: isRunning || shownHint?.isThinking === true,
      };
    },
  };
}
