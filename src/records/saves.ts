// The kinds of save. Export, import and the lists of games under way know a kind only by its row in KINDS.
import { isSetByPlayer, variantOf } from '../games/cartridge/matrix.ts';
import type { Board } from '../rules/board.ts';
import { formatClue, isWinning } from '../rules/clue.ts';
import { EMPTY } from '../rules/entry.ts';
import type { NimMove } from '../rules/nim.ts';
import type { Position } from '../rules/position.ts';
import { ok, type Result } from '../rules/result.ts';
import { roundStatus } from '../rules/round.ts';
import { score } from '../rules/score.ts';
import { readCartridgeSave, writeCartridgeSave, type CartridgeGame } from './cartridge-save.ts';
import { copiedDateOf, dateOf, readClassicSave, writeClassicSave, type ClassicGame } from './classic-save.ts';
import { CRACK_SAVE_NAME, readCrackSave, writeCrackSave, type CrackGame } from './crack-save.ts';
import type { LoggedGame } from './log.ts';
import { PUZZLE_SAVE_NAME, readPuzzleSave, writePuzzleSave, type PuzzleGame, type PuzzleSetup } from './puzzle-save.ts';
import { damaged, type RecordRefusal } from './record.ts';
import type { RoundRecord } from './round-record.ts';
import type { Origin, PlayFacts } from './schemas.ts';

type Rules = Pick<RoundRecord, 'board' | 'limit' | 'strict' | 'adversary' | 'easy'>;

/** One game in a form that a save and an entry of the log share, so that they can be compared. */
export interface Transcript {
  /** The rules, and the secret or the stacks. Null until a player has set those. */
  readonly startKey: string | null;
  /** Whole guesses or moves, and not the keys that made them. */
  readonly moves: readonly string[];
  /** Whether it makes every other try from the same start needless, whatever their moves: a solved puzzle. */
  readonly endsEveryTry?: boolean;
}

/** How far a save has come. */
export interface SaveState extends Transcript {
  /** The same in two saves that began as one game. */
  readonly setup: string;
  readonly isOver: boolean;
  readonly isHelped: boolean;
  readonly isReplay: boolean;
  /** The game had begun by this time. */
  readonly begunBy: number;
  /** As in the log. Null until the end, and for a kind that is not logged. */
  readonly endedAt: number | null;
  /** Whether the game has a secret that seeing it finished would give away. */
  readonly hasSecret: boolean;
  /** Whether it holds something of the players' that no log keeps: scores, or a secret or stacks that they set. */
  readonly hasUnloggedData: boolean;
  /** The day of a daily code. */
  readonly date?: string;
  readonly late?: true;
  /** Where the game stands in a series: `scores` are those before it. */
  readonly series?: {
    readonly seed: string;
    readonly game: number;
    readonly finished: number;
    readonly scores: readonly number[];
  };
}

interface SaveKind<Game, Summary, Address extends string = string> {
  /** What its names begin with. Copies take the first. */
  readonly addresses: readonly [Address, ...Address[]];
  /** The command that opens it, if that is not the same word as its address. */
  readonly command?: string;
  read(text: string, name: string): Result<Game, RecordRefusal>;
  write(game: Game): string;
  /** Whether there is something to come back to. */
  canBeContinued(game: Game): boolean;
  state(game: Game): SaveState;
  /** What tells the game from others in a list. */
  summarize(game: Game): Summary;
  /** The same game, but winning it sets no record. */
  asUnranked(game: Game): Game;
  asHelped(game: Game): Game;
}

function playState(facts: PlayFacts): Pick<SaveState, 'isHelped' | 'isReplay' | 'begunBy' | 'endedAt'> {
  const { helped, origin, savedAt, elapsed, endedAt } = facts;
  return { isHelped: helped, isReplay: origin === 'replay', begunBy: savedAt - elapsed, endedAt };
}

const boardKey = ({ pegs, colors, repeats }: Board): string => [pegs, colors, repeats].join();
const nimMoveKey = ({ stack, take }: NimMove): string => [stack, take].join();

/** An adversary's secret is left out, since it has none until the end. */
function classicStartKey({ board, limit, strict, adversary, easy }: Rules, secret: string | null): string {
  return [boardKey(board), limit, strict, Boolean(easy), adversary ? 'adversary' : secret].join();
}

const cartridgeStartKey = (game: number, start: string | readonly number[]): string => `${game}:${String(start)}`;

const puzzleStartKey = ({ board, clues }: Position): string => [boardKey(board), ...clues.map(formatClue)].join(' ');

export function transcriptOf({ game, round, nim, puzzle }: LoggedGame): Transcript {
  if (puzzle) {
    const clues = puzzle.guesses.map((guess) => ({ guess, ...score(puzzle.secret, guess) }));
    return { startKey: puzzleStartKey({ board: puzzle.board, clues }), moves: [], endsEveryTry: true };
  }
  const moves = round?.guesses ?? nim?.moves.map(nimMoveKey) ?? [];
  if (game !== undefined) return { startKey: cartridgeStartKey(game, round?.secret ?? nim?.stacks ?? []), moves };
  return { startKey: round ? classicStartKey(round, round.secret) : null, moves };
}

function rulesOf({ state: { round, adversary } }: ClassicGame): Rules {
  return { board: round.board, limit: round.limit, strict: round.strict ?? false, adversary, easy: round.easy };
}

interface ClassicSummary {
  readonly origin: Origin;
  readonly date?: string;
  readonly late?: true;
  readonly copiedDate?: string;
  readonly rules: Rules;
  readonly moves: number;
}

const CLASSIC: SaveKind<ClassicGame, ClassicSummary, 'classic' | 'daily' | 'open'> = {
  addresses: ['classic', 'daily', 'open'],
  read(text, name) {
    const read = readClassicSave(text);
    const isMisfiled = read.ok && name.startsWith('daily') && name !== `daily?date=${dateOf(read.value)}`;
    return isMisfiled ? damaged({ fault: 'wrongDate' }) : read;
  },
  write: writeClassicSave,
  canBeContinued: ({ state: { round, draft } }) =>
    roundStatus(round) === 'playing' && (round.rows.length > 0 || draft.entry.replaceAll(EMPTY, '') !== ''),
  state(game) {
    const { setup, state } = game;
    const startKey = classicStartKey(rulesOf(game), state.round.secret);
    return {
      ...playState(game),
      // With a chosen secret the seed is only for later games, and each device draws its own.
      setup: JSON.stringify(setup.secret === undefined ? [startKey, setup.seed, setup.deal ?? 1] : [startKey]),
      startKey,
      moves: [...state.round.rows.map(({ guess }) => guess), ...(state.pending === null ? [] : [state.pending])],
      isOver: roundStatus(state.round) !== 'playing',
      hasSecret: !state.adversary,
      hasUnloggedData: false,
      date: dateOf(game),
      late: game.late,
    };
  },
  summarize: (game) => ({
    origin: game.origin,
    date: dateOf(game),
    late: game.late,
    copiedDate: copiedDateOf(game),
    rules: rulesOf(game),
    moves: game.state.round.rows.length,
  }),
  asUnranked: (game) => (['dealt', 'daily'].includes(game.origin) ? { ...game, origin: 'replay' } : game),
  asHelped: (game) => ({ ...game, helped: true }),
};

function cartridgeMoves({ state: { match } }: CartridgeGame): string[] {
  return match?.kind === 'nim' ? match.moves.map(nimMoveKey) : (match?.rows.map(({ guess }) => guess) ?? []);
}

interface CartridgeSummary {
  readonly game: number;
  readonly moves: number;
  readonly isReplay?: true;
}

const CARTRIDGE: SaveKind<CartridgeGame, CartridgeSummary, 'cartridge'> = {
  addresses: ['cartridge'],
  read: readCartridgeSave,
  write: writeCartridgeSave,
  canBeContinued: ({ state }) => state.series !== null && !(state.replay && state.match?.phase === 'over'),
  state(saved) {
    const { seed, game, deals, computerMoves, series } = saved.setup;
    const { match } = saved.state;
    const variant = variantOf(game);
    const start = (match?.kind === 'codebreaker' ? match.secret : saved.state.series?.stacks) ?? null;
    const { finished = 0, scores: { left, right } = { left: 0, right: 0 } } = series ?? {};
    const isOver = match?.phase === 'over';
    return {
      ...playState(saved),
      setup: JSON.stringify([seed, game, deals, computerMoves, finished, left, right, series?.starter]),
      startKey: start === null ? null : cartridgeStartKey(game, start),
      moves: cartridgeMoves(saved),
      isOver,
      hasSecret: variant.kind === 'codebreaker',
      hasUnloggedData: isOver || finished > 0 || (isSetByPlayer(variant) && start !== null),
      series: { seed, game, finished, scores: [left, right] },
    };
  },
  summarize: (saved) => ({
    game: saved.state.game,
    moves: cartridgeMoves(saved).length,
    ...(saved.setup.replay && { isReplay: true }),
  }),
  // A console keeps its origin for good, but `helped` ends with the game.
  asUnranked: (game) => (game.origin === 'dealt' ? { ...game, helped: true } : game),
  asHelped: (game) => ({ ...game, helped: true }),
};

const CRACK: SaveKind<CrackGame, { readonly board: Board; readonly moves: number }, typeof CRACK_SAVE_NAME> = {
  addresses: [CRACK_SAVE_NAME],
  command: 'break',
  read: readCrackSave,
  write: writeCrackSave,
  canBeContinued: ({ clues }) => clues.length > 0 && !clues.some(isWinning),
  state: ({ board, clues, savedAt }) => ({
    isHelped: false,
    isReplay: false,
    begunBy: savedAt,
    endedAt: null,
    setup: boardKey(board),
    startKey: null,
    moves: clues.map(({ guess, black, white }) => [guess, black, white].join()),
    isOver: clues.some(isWinning),
    hasSecret: false,
    hasUnloggedData: false,
  }),
  summarize: ({ board, clues }) => ({ board, moves: clues.length }),
  asUnranked: (game) => game,
  asHelped: (game) => game,
};

type PuzzleSummary = Pick<PuzzleSetup, 'grade' | 'day' | 'lesson'> & { readonly moves: number };

const PUZZLE: SaveKind<PuzzleGame, PuzzleSummary, typeof PUZZLE_SAVE_NAME> = {
  addresses: [PUZZLE_SAVE_NAME],
  command: 'puzzle',
  read: readPuzzleSave,
  write: writePuzzleSave,
  canBeContinued: ({ moves, attempt }) => moves.length > 0 && attempt.solution === null,
  state(game) {
    const { setup, moves, attempt } = game;
    const isOver = attempt.solution !== null;
    return {
      ...playState(game),
      setup: puzzleStartKey(setup),
      startKey: puzzleStartKey(setup),
      moves: isOver ? [] : moves.map((move) => JSON.stringify(move)),
      isOver,
      endsEveryTry: isOver,
      hasSecret: false,
      hasUnloggedData: false,
    };
  },
  summarize: ({ setup, moves }) => ({ grade: setup.grade, day: setup.day, lesson: setup.lesson, moves: moves.length }),
  asUnranked: (game) => game,
  asHelped: (game) => ({ ...game, helped: true }),
};

const KINDS = { classic: CLASSIC, cartridge: CARTRIDGE, crack: CRACK, puzzle: PUZZLE };

type Kinds = typeof KINDS;
export type KindName = keyof Kinds;
export type SaveAddress = Kinds[KindName]['addresses'][number];

/** Any saved game, read by the reader that its name calls for. */
export type Save = { [K in KindName]: { readonly kind: K; readonly game: Parameters<Kinds[K]['write']>[0] } }[KindName];
export type SaveSummary = { [K in KindName]: { readonly kind: K } & ReturnType<Kinds[K]['summarize']> }[KindName];

/** The row with its game's type widened. The compiler no longer checks that the game passed in is of this kind. */
const rowOf = (kind: KindName): SaveKind<Save['game'], object> => KINDS[kind];

/** 12,000 leaves room for the longest seed: 1,000 characters, each percent-encoded as up to nine. */
const SAVE_NAME = /^([a-z]+)(\?[\w%=&.!~*'()-]{1,12000})?$/;

/** Null for a name that is no save's. */
export function kindOfName(name: string): KindName | null {
  const address = SAVE_NAME.exec(name)?.[1];
  if (address === undefined || /\.set-aside-\d+$/.test(name)) return null;
  return (Object.keys(KINDS) as KindName[]).find((kind) => rowOf(kind).addresses.includes(address)) ?? null;
}

export function isSaveName(name: string): boolean {
  return kindOfName(name) !== null;
}

export function readSave(name: string, text: string): Result<Save, RecordRefusal> {
  const kind = kindOfName(name);
  if (!kind) return damaged({ fault: 'unknownSave' });
  const read = rowOf(kind).read(text, name);
  return read.ok ? ok({ kind, game: read.value } as Save) : read;
}

export const copyAddressOf = (kind: KindName): string => KINDS[kind].addresses[0];
export const commandOf = (address: string): string => KINDS[kindOfName(address)!].command ?? address;
export const writeSave = ({ kind, game }: Save): string => rowOf(kind).write(game);
export const canBeContinued = ({ kind, game }: Save): boolean => rowOf(kind).canBeContinued(game);
export const stateOf = ({ kind, game }: Save): SaveState => rowOf(kind).state(game);
export const summaryOf = ({ kind, game }: Save): SaveSummary =>
  ({ kind, ...rowOf(kind).summarize(game) }) as SaveSummary;
export const asUnranked = ({ kind, game }: Save): Save => ({ kind, game: rowOf(kind).asUnranked(game) }) as Save;
export const asHelped = ({ kind, game }: Save): Save => ({ kind, game: rowOf(kind).asHelped(game) }) as Save;
