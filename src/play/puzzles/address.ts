// Reads the addresses of puzzles, their explanations and worksheets, and writes the last two.
import type { PuzzleOrder } from '../../puzzles/make.ts';
import type { Position } from '../../rules/position.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';
import type { Platform } from '../platform.ts';
import { findStrayOption, readCopyOption, readNumberOption } from '../saves/address-options.ts';
import { BOARD_OPTIONS, readBoardOptions, type ClassicAddressRefusal } from '../saves/classic-address.ts';
import {
  readClues,
  readGrade,
  readPuzzleOptions,
  splitClues,
  type OptionsRefusal,
  type PuzzleOptions,
} from './options.ts';
import { puzzleSaveName, type PuzzleSource } from './source.ts';

export const MAX_WORKSHEET_PUZZLES = 60;
const USUAL_WORKSHEET_PUZZLES = 6;

export type PuzzleAddressRefusal = ClassicAddressRefusal | OptionsRefusal;
type Reading = Pick<PuzzleOptions, 'palette' | 'marks'>;

function readOptions(query: URLSearchParams, known: readonly string[]): Result<PuzzleOptions, PuzzleAddressRefusal> {
  const stray = findStrayOption(query, [...BOARD_OPTIONS, ...known]);
  const board = stray ? fail(stray) : readBoardOptions(query);
  if (!board.ok) return board;
  const [seed, date, clues] = ['seed', 'date', 'clues'].map((name) => query.get(name) ?? undefined);
  const [grade, lesson] = [readNumberOption(query, 'grade'), readNumberOption(query, 'lesson')];
  const texts = clues === undefined ? undefined : splitClues(clues);
  return ok({ board: board.value, grade, seed, daily: query.has('daily'), date, lesson, clues: texts });
}

export function readPuzzleAddress(
  platform: Platform,
  address: { readonly page: string; readonly options: URLSearchParams },
  reading: Reading,
): Result<PuzzleSource, PuzzleAddressRefusal> {
  const copy = readCopyOption(address, platform.store);
  if (copy) return copy.ok ? ok({ kind: 'copy', copy: readNumberOption(address.options, 'copy')! }) : copy;
  const options = readOptions(address.options, ['grade', 'seed', 'daily', 'date', 'lesson', 'clues']);
  return options.ok ? readPuzzleOptions(platform, { ...reading, ...options.value }) : options;
}

export function readExplainAddress(query: URLSearchParams, reading: Reading): Result<Position, PuzzleAddressRefusal> {
  const options = readOptions(query, ['clues']);
  const read = options.ok ? readClues({ ...reading, ...options.value }) : options;
  return read.ok ? ok({ board: read.value.board, clues: read.value.clues }) : read;
}

/** After `#/`. */
export const playAddress = ({ board, clues }: Position): string => puzzleSaveName({ kind: 'clues', board, clues });
export const explainAddressOf = (position: Position): string => playAddress(position).replace(/^\w+/, 'explain');

export type WorksheetOrder = Pick<PuzzleOrder, 'board' | 'grade'> & { readonly seed?: string; readonly count: number };

export function readWorksheetAddress(query: URLSearchParams): Result<WorksheetOrder, PuzzleAddressRefusal> {
  const options = readOptions(query, ['grade', 'seed', 'count']);
  const order = options.ok ? readGrade(options.value) : options;
  if (!order.ok) return order;
  const count = readNumberOption(query, 'count') ?? USUAL_WORKSHEET_PUZZLES;
  const { board, grade, seed } = order.value;
  return isIntegerIn(count, 1, MAX_WORKSHEET_PUZZLES)
    ? ok({ board, grade, seed, count })
    : fail({ code: 'bad-count', limit: MAX_WORKSHEET_PUZZLES });
}

export function worksheetAddress({ count, ...order }: WorksheetOrder): string {
  return `${puzzleSaveName({ kind: 'grade', ...order }).replace(/^\w+/, 'worksheet')}&count=${count}`;
}
