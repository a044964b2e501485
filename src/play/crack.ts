// The controller for the computer cracking the player's code, which holds the rows of the analysis board too. The
// player gives the marks, so they may conflict.
import { correctMarks } from '../coach/conflict.ts';
import type { Correction, Hint } from '../coach/types.ts';
import { notationOn } from '../games/classic/board-notation.ts';
import { DEFAULT_GUESSES, MAX_GUESSES } from '../games/classic/game.ts';
import { MAX_CRACK_ROWS, readCrackSave, writeCrackSave, type CrackGame } from '../records/crack-save.ts';
import type { SharedGame } from '../records/share-code.ts';
import { LEVELS, sameBoard, type Board } from '../rules/board.ts';
import { isWinning, type Clue, type ClueRefusal } from '../rules/clue.ts';
import { checkCode, type Code } from '../rules/code.ts';
import { answerOf } from '../rules/marks.ts';
import type { Notation } from '../rules/notation.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Answer } from '../rules/score.ts';
import { createListeners, DONE, isVisibilityAction, newsOf } from './controller.ts';
import type { Controller, News, ReplyAction, VisibilityAction } from './controller.ts';
import type { Platform } from './platform.ts';
import { classicGame } from './shared-games.ts';
import { openSlot } from './saves/slot.ts';
import { trackTask } from './tasks/tracker.ts';
import type { TaskFailure } from './tasks/tasks.ts';

/** Rows count from 1. */
export type CrackAction =
  | VisibilityAction
  | ReplyAction
  /** Marks the computer's guess, or one of the player's own. */
  | { readonly type: 'add'; readonly marks: Answer; readonly guess?: Code }
  /** All of them or none. They may conflict. */
  | { readonly type: 'add-clues'; readonly clues: readonly Clue[] }
  | { readonly type: 'edit'; readonly row: number; readonly marks: Answer; readonly guess?: Code }
  /** The last row, unless another is named. */
  | { readonly type: 'remove'; readonly row?: number }
  /** Corrects every row's marks by the secret. */
  | { readonly type: 'tell-secret'; readonly secret: Code }
  /** Asks first if rows would be lost. */
  | { readonly type: 'restart'; readonly board?: Board; readonly easy?: boolean }
  /** Keeps the rows if the game is under way and they are legal there. Otherwise it restarts. */
  | { readonly type: 'change-board'; readonly board: Board }
  | { readonly type: 'guess-among'; readonly possibleOnly: boolean }
  /** Changes how this game is shown, and keeps its rows. */
  | { readonly type: 'show-as'; readonly notation: Notation }
  | { readonly type: 'retry' };

export type CrackEvent =
  | { readonly type: 'added' | 'changed' | 'removed'; readonly row: number }
  | { readonly type: 'corrected'; readonly corrections: readonly Correction[] }
  | { readonly type: 'restarted' };

/** Why no row can be added just now. */
export interface RowRefusal {
  readonly code: 'conflict' | 'game-over' | 'too-many-rows';
}

export type CrackRefusal =
  | ClueRefusal
  | RowRefusal
  | { readonly code: 'no-guess-yet' | 'nothing-to-undo' }
  | { readonly code: 'no-such-row'; readonly rows: number };

export interface CrackView {
  readonly board: Board;
  readonly clues: readonly Clue[];
  /** Whether each hole has its own mark. A save cannot hold such rows. */
  readonly easy: boolean;
  /** Whether the computer guesses only codes that could be the secret. */
  readonly possibleOnly: boolean;
  /** The game's own, before the player's settings. */
  readonly notation: Notation;
  readonly news: News<CrackEvent, CrackRefusal>;
  /** While the computer thinks, it is `playing`. */
  readonly status: 'playing' | 'solved' | 'conflict';
  /** The rows that cannot all be right. */
  readonly conflict: readonly number[] | null;
  /** The row that found the code. */
  readonly solvedRow: number | null;
  /** The computer's next guess, once it has one. */
  readonly offer: Hint | null;
  readonly progress: number;
  /** Why the computer has no guess. The player's own guesses can still be marked. */
  readonly failure: TaskFailure | null;
  readonly cannotAdd: RowRefusal | null;
  /** The solved game, if it is short enough to be reviewed. */
  readonly finished: SharedGame | null;
  readonly confirmation: { readonly kind: 'clear-rows'; readonly board: Board; readonly easy: boolean } | null;
  readonly isBusy: boolean;
}

export type CrackController = Controller<CrackView, CrackAction, CrackEvent, CrackRefusal>;

export interface CrackSetup {
  /** Null for rows that are kept nowhere. */
  readonly saveName: string | null;
  readonly board?: Board;
  /** The rows to show in place of the saved ones, which stand until these are changed. */
  readonly clues?: readonly Clue[];
  readonly easy?: boolean;
  readonly possibleOnly?: boolean;
  readonly notation?: Notation;
  /** The player has just asked for this board, so start it even if the save holds another. */
  readonly isFreshVisit?: boolean;
}

function checkClue(guess: Code, answer: Answer, board: Board): Result<Clue, ClueRefusal> {
  const checked = checkCode(guess, board);
  if (!checked.ok) return checked;
  if (answer.marks) return ok({ guess, ...answerOf(answer.marks) });
  const { black, white } = answer;
  const [marks, pegs] = [black + white, board.pegs];
  return marks > pegs ? fail({ code: 'too-many-marks', marks, pegs }) : ok({ guess, black, white });
}

function finishedGame({ board, notation }: CrackGame, clues: readonly Clue[], easy: boolean): SharedGame | null {
  const guesses = clues.map(({ guess }) => guess);
  if (guesses.length > MAX_GUESSES) return null;
  return classicGame({
    board,
    limit: Math.max(DEFAULT_GUESSES, guesses.length),
    secret: guesses.at(-1)!,
    guesses,
    ...(easy && { easy }),
    ...(notation && { notation }),
  });
}

type Outcome = Result<readonly CrackEvent[], CrackRefusal>;

export function openCrack(platform: Platform, setup: CrackSetup): CrackController {
  const slot = setup.saveName === null ? null : openSlot(platform, setup.saveName, readCrackSave);
  const { subscribe, notify } = createListeners();
  const thinking = trackTask(platform, 'nextGuess', notify);
  const [stored, given] = [
    slot?.load(),
    { board: setup.board ?? LEVELS.beginner, clues: setup.clues ?? [], savedAt: 0 },
  ];
  let game: CrackGame = setup.clues ? given : (stored ?? given);
  let { easy = false, possibleOnly = false } = setup;
  let news: CrackView['news'] = { kind: 'opened' };
  let confirmation: CrackView['confirmation'] = null;
  let isInView = true;

  function view(): CrackView {
    const { board, clues } = game;
    const { isRunning, value, progress = 0, failure = null } = thinking.state();
    const refusal = value?.ok === false ? value.error : null;
    const conflict = refusal?.code === 'conflict' ? refusal.conflict : null;
    const solvedRow = refusal?.code === 'solved' ? clues.findIndex(isWinning) + 1 : null;
    const isFull = clues.length >= MAX_CRACK_ROWS;
    const blocked = conflict ? 'conflict' : solvedRow ? 'game-over' : isFull ? 'too-many-rows' : null;
    return {
      board,
      clues,
      easy,
      possibleOnly,
      notation: notationOn(board, game.notation),
      news,
      status: conflict ? 'conflict' : solvedRow ? 'solved' : 'playing',
      conflict,
      solvedRow,
      offer: value?.ok ? value.value : null,
      progress,
      failure,
      cannotAdd: blocked && { code: blocked },
      finished: solvedRow ? finishedGame(game, clues.slice(0, solvedRow), easy) : null,
      confirmation,
      isBusy: isRunning,
    };
  }

  function change(fields: Partial<CrackGame>, ...events: CrackEvent[]): Outcome {
    game = { ...game, ...fields, savedAt: platform.now() };
    if (!easy) slot?.save(writeCrackSave(game));
    return ok(events);
  }

  function addClues(added: readonly Clue[]): Outcome {
    const { board, clues, cannotAdd } = view();
    if (cannotAdd || clues.length + added.length > MAX_CRACK_ROWS) return fail(cannotAdd ?? { code: 'too-many-rows' });
    const rows = [...clues];
    for (const each of added) {
      const clue = checkClue(each.guess, each, board);
      if (!clue.ok) return clue;
      rows.push(clue.value);
    }
    return change({ clues: rows }, ...added.map((_, n) => ({ type: 'added', row: clues.length + n + 1 }) as const));
  }

  function add(marks: Answer, own?: Code): Outcome {
    const { offer, cannotAdd } = view();
    const guess = own ?? offer?.guess;
    return guess ? addClues([{ ...marks, guess }]) : fail(cannotAdd ?? { code: 'no-guess-yet' });
  }

  function edit(row: number, marks: Answer, guess?: Code): Outcome {
    const { board, clues } = game;
    const old = clues[row - 1];
    if (!old) return fail({ code: 'no-such-row', rows: clues.length });
    const clue = checkClue(guess ?? old.guess, marks, board);
    return clue.ok ? change({ clues: clues.with(row - 1, clue.value) }, { type: 'changed', row }) : clue;
  }

  function remove(named?: number): Outcome {
    const { clues } = game;
    const row = named ?? clues.length;
    if (clues[row - 1]) return change({ clues: clues.toSpliced(row - 1, 1) }, { type: 'removed', row });
    return fail(named === undefined ? { code: 'nothing-to-undo' } : { code: 'no-such-row', rows: clues.length });
  }

  function tellSecret(secret: Code): Outcome {
    const checked = checkCode(secret, game.board);
    if (!checked.ok) return checked;
    const corrections = correctMarks(game.clues, secret);
    const clues = game.clues.map((old, index) => corrections.find(({ row }) => row === index + 1)?.clue ?? old);
    return change({ clues }, { type: 'corrected', corrections });
  }

  function clear(rules: { board: Board; easy: boolean }): Outcome {
    easy = rules.easy;
    return change({ board: rules.board, clues: [] }, { type: 'restarted' });
  }

  function restart(rules: { board: Board; easy: boolean }): Outcome {
    const isSolved = game.clues.some(isWinning) && view().status !== 'conflict';
    if (game.clues.length === 0 || isSolved) return clear(rules);
    confirmation = { kind: 'clear-rows', ...rules };
    return DONE;
  }

  function changeBoard(board: Board): Outcome {
    const isUnderWay = game.clues.length > 0 && !game.clues.some(isWinning);
    const keepsRows = isUnderWay && game.clues.every(({ guess }) => checkCode(guess, board).ok);
    return keepsRows ? change({ board }) : restart({ board, easy });
  }

  function act(action: CrackAction): Outcome {
    const asked = confirmation;
    if (!isVisibilityAction(action)) confirmation = null;
    switch (action.type) {
      case 'add':
        return add(action.marks, action.guess);
      case 'add-clues':
        return addClues(action.clues);
      case 'edit':
        return edit(action.row, action.marks, action.guess);
      case 'remove':
        return remove(action.row);
      case 'tell-secret':
        return tellSecret(action.secret);
      case 'restart':
        return restart({ board: action.board ?? game.board, easy: action.easy ?? easy });
      case 'change-board':
        return changeBoard(action.board);
      case 'guess-among':
        possibleOnly = action.possibleOnly;
        return DONE;
      case 'show-as':
        return change({ notation: { ...game.notation, ...action.notation } });
      case 'confirm':
        return asked ? clear(asked) : DONE;
      case 'in-view':
        isInView = action.isInView;
        if (!isInView) thinking.interrupt();
        return DONE;
      case 'retry':
        thinking.interrupt();
        return DONE;
      case 'cancel':
      case 'refresh':
        return DONE;
    }
  }

  function think(): void {
    if (isInView || thinking.state().value) thinking.want({ board: game.board, clues: game.clues, easy, possibleOnly });
  }

  function send(action: CrackAction): Outcome {
    const saved = !easy && slot?.hasChanged() && slot.load();
    if (saved) {
      [game, news, confirmation] = [saved, { kind: 'opened' }, null];
      // The guess on offer was for the old rows.
      think();
    }
    const outcome = act(action);
    if (!outcome.ok || outcome.value.length > 0) news = newsOf(outcome, news);
    think();
    notify();
    return outcome;
  }

  if (setup.notation) game = { ...game, notation: { ...game.notation, ...setup.notation } };
  if (setup.isFreshVisit && setup.board && !sameBoard(setup.board, game.board)) restart({ board: setup.board, easy });
  think();
  return { view, send, subscribe };
}
