// Plays a bot against every secret of a board, or a sample of them. See docs/arena.md.
import { countCodes, formatBoard, type Board, type BoardRefusal } from '../rules/board.ts';
import { formatClue, isWinning, type Clue } from '../rules/clue.ts';
import { codeAt, type Code } from '../rules/code.ts';
import type { Notation } from '../rules/notation.ts';
import { parseCode, type ParseCodeRefusal } from '../rules/parse-code.ts';
import type { NotationRefusal } from '../rules/parse-notation.ts';
import { readBoardAndNotation, type PositionOptions } from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { score } from '../rules/score.ts';
import { checkSeed, draw, type BadSeed } from '../rules/seed.ts';
import { asText, isIntegerIn } from '../rules/typed-text.ts';
import { MAX_SEARCHED_SECRETS } from '../solver/limits.ts';
import { createPace } from '../solver/pace.ts';
import { figuresOf, type Figures } from '../solver/tree.ts';
import { BotFault, MAX_ARENA_GAMES, MAX_BOT_GUESSES, MAX_BOT_SECONDS, MAX_FAULT_TEXT } from './bot.ts';
import { MAX_UNSOLVED_GAMES, USUAL_BOT_SECONDS, type Bot, type Fault } from './bot.ts';
import { isEstimated } from './estimate/scope.ts';
import { hint } from './hint.ts';
import LEAST_TOTALS from './least-totals.json';
import { checkOptions } from './position.ts';

export interface ArenaGame {
  /** From 1, in the order played. */
  readonly game: number;
  readonly secret: Code;
  /** As in `"1122:1,2"`. */
  readonly clues: readonly string[];
}

type Failure =
  | Fault
  | { readonly reason: 'unsolved' }
  | { readonly reason: 'bad-guess'; readonly text: string; readonly cause: ParseCodeRefusal };

export type FailedGame = ArenaGame & Failure;

export interface ArenaOptions extends Pick<PositionOptions, 'board' | 'repeats' | 'palette'> {
  readonly bot: Bot;
  /** Play only so many of the secrets. */
  readonly sample?: number;
  /** Fixes the order of the secrets, and so the sample. */
  readonly seed?: string;
  /** The seconds that one guess may take. 10 by default. */
  readonly timeout?: number;
  /** Ends the run, with the games so far. */
  readonly signal?: AbortSignal;
  /** Called after each game that was played to its end, and waited for. */
  readonly onGame?: (clues: readonly Clue[], game: number, games: number) => unknown;
}

/** `codes` is the number of secrets that were to be played. The other figures are of those that were found. */
export interface ArenaResult extends Figures {
  /** Fewer than `codes` if a fault or the signal ended the run. */
  readonly played: number;
  readonly found: number;
  /** The five found secrets that took the most guesses. */
  readonly hardest: readonly ArenaGame[];
  readonly failed: readonly FailedGame[];
  /** The proven least total for all the secrets of the board. */
  readonly least: number | null;
  /** The bot's mean less the least mean. Null unless that is proven and every secret was found. */
  readonly gap: number | null;
}

export type ArenaRefusal =
  | BoardRefusal
  | NotationRefusal
  | BadSeed
  | { readonly code: 'bad-bot' }
  | { readonly code: 'bad-sample' | 'bad-timeout' | 'too-many-secrets'; readonly limit: number };

const HARDEST = 5;

/** A shuffle that holds only the places that it has disturbed, since a board may have ten billion codes. */
function* secretsInOrder(board: Board, seed: string, games: number): Generator<Code> {
  const moved = new Map<number, number>();
  for (let place = 0; place < games; place++) {
    const other = place + draw(seed, 'arena', place, countCodes(board) - place);
    yield codeAt(board, moved.get(other) ?? other);
    moved.set(other, moved.get(place) ?? place);
  }
}

/** `npm run records` writes down the totals that it proves. Another board's may take only a moment to prove. */
async function provenLeast(board: Board): Promise<number | null> {
  const recorded = (LEAST_TOTALS as Record<string, number>)[formatBoard(board) + (board.repeats ? '' : '-no-repeats')];
  if (recorded) return recorded;
  if (countCodes(board) > MAX_SEARCHED_SECRETS || isEstimated({ board, clues: [] })) return null;
  const best = await hint({ board });
  return best.ok && best.value.exact ? Math.round(best.value.expected * best.value.remaining) : null;
}

async function inTime(reply: ReturnType<Bot>, seconds: number): Promise<unknown> {
  if (typeof reply === 'string') return reply;
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new BotFault({ reason: 'timeout', seconds })), 1000 * seconds);
  });
  return Promise.race([reply, late]).finally(() => clearTimeout(timer));
}

interface Table {
  readonly board: Board;
  readonly notation: Notation;
  readonly bot: Bot;
  readonly timeout: number;
}

/** Fills in `clues`, and gives what went wrong, if anything did. */
async function play({ board, notation, bot, timeout }: Table, secret: Code, clues: Clue[]): Promise<Failure | null> {
  try {
    while (clues.length < MAX_BOT_GUESSES) {
      // The bot gets copies, so that it cannot mark its own game.
      const told = clues.map((clue) => ({ ...clue }));
      const text = asText(await inTime(bot(told, { ...board }), timeout));
      const guess = parseCode(text, board, notation);
      if (!guess.ok) return { reason: 'bad-guess', text: text.slice(0, MAX_FAULT_TEXT), cause: guess.error };
      clues.push({ guess: guess.value, ...score(secret, guess.value) });
      if (isWinning(clues.at(-1)!)) return null;
    }
    return { reason: 'unsolved' };
  } catch (error) {
    if (error instanceof BotFault) return error.fault;
    return { reason: 'threw', text: error instanceof Error ? error.message : asText(error) };
  }
}

/** A program's fault may show only once its game is over. */
async function faultOf(afterGame: () => unknown): Promise<Fault | null> {
  try {
    await afterGame();
    return null;
  } catch (error) {
    if (error instanceof BotFault) return error.fault;
    throw error;
  }
}

const endsRun = (failure: Failure | null): boolean => failure !== null && failure.reason !== 'unsolved';

/** A secret that is not found in 30 guesses fails, and play goes on. Any other fault ends the run. */
export async function arena(options: ArenaOptions): Promise<Result<ArenaResult, ArenaRefusal>> {
  checkOptions(options);
  const { bot, sample, seed = 'arena', timeout = USUAL_BOT_SECONDS, signal, onGame } = options;
  const setting = readBoardAndNotation(options);
  if (!setting.ok) return setting;
  const all = countCodes(setting.value.board);
  const limit = MAX_ARENA_GAMES;
  if (typeof bot !== 'function') return fail({ code: 'bad-bot' });
  if (sample !== undefined && !isIntegerIn(sample, 1, limit)) return fail({ code: 'bad-sample', limit });
  if (sample === undefined && all > limit) return fail({ code: 'too-many-secrets', limit });
  if (!(timeout > 0 && timeout <= MAX_BOT_SECONDS)) return fail({ code: 'bad-timeout', limit: MAX_BOT_SECONDS });
  const badSeed = checkSeed(seed);
  if (badSeed) return fail(badSeed);

  const least = await provenLeast(setting.value.board);
  const codes = Math.min(sample ?? all, all);
  const histogram: number[] = [];
  const failed: FailedGame[] = [];
  let hardest: ArenaGame[] = [];
  let played = 0;
  const pace = createPace({});
  for (const secret of secretsInOrder(setting.value.board, seed, codes)) {
    if (pace.needsRest()) await pace.rest();
    const clues: Clue[] = [];
    let failure = signal?.aborted ? null : await play({ ...setting.value, bot, timeout }, secret, clues);
    if (signal?.aborted) break;
    const game = { game: ++played, secret, clues: clues.map(formatClue) };
    if (!endsRun(failure)) failure = (await faultOf(() => onGame?.(clues, played, codes))) ?? failure;
    if (failure) failed.push({ ...game, ...failure });
    else {
      histogram[clues.length - 1] = (histogram[clues.length - 1] ?? 0) + 1;
      hardest = [...hardest, game].sort((a, b) => b.clues.length - a.clues.length).slice(0, HARDEST);
    }
    if (endsRun(failure) || failed.length === MAX_UNSOLVED_GAMES) break;
  }
  const figures = figuresOf(histogram);
  const gap = least !== null && figures.codes === codes ? figures.total / codes - least / all : null;
  return ok({ ...figures, codes, played, found: figures.codes, hardest, failed, least, gap });
}
