import { storedNotation } from '../../games/classic/board-notation.ts';
import type { SaveAddress } from '../../records/saves.ts';
import { formatBoard, type Board } from '../../rules/board.ts';
import type { ClassicOpening } from './classic-session.ts';

/** A Classic game, and where it is saved. */
export interface NamedOpening {
  readonly saveName: string;
  readonly opening: ClassicOpening;
}

/** A seed must not make a save's name into that of a copy that was set aside. */
function encode(value: string | number): string {
  return encodeURIComponent(value).replaceAll('.set-aside-', '%2Eset-aside-');
}

/**
 * Where a game is saved. Each set of options, from an address or a command line, has a save of its own,
 * so that starting one game never displaces another. The name is the game's address, after `#/`, but for
 * the daily code's date.
 */
export function saveName(game: SaveAddress, options: Record<string, string | number | undefined>): string {
  const given = Object.entries(options).filter(
    (option): option is [string, string | number] => option[1] !== undefined,
  );
  const query = given.map(([name, value]) => `${name}=${encode(value)}`).sort();
  return query.length > 0 ? `${game}?${query.join('&')}` : game;
}

const flag = (isOn: boolean | undefined): string | undefined => (isOn ? 'true' : undefined);

export function boardOptions(board: Board | undefined): Record<string, string | undefined> {
  return { board: board && formatBoard(board), 'no-repeats': flag(board?.repeats === false) };
}

/** Pass only the options that an address or a command line gave. */
export function classicSaveName(options: ClassicOpening & { readonly copy?: number }): string {
  const { board, guesses, seed, secret, strict, adversary, easy, copy } = options;
  if (copy !== undefined) return copySaveName('classic', copy);
  const { pegs, palette, marks } = storedNotation(board, options.notation) ?? {};
  return saveName('classic', {
    ...boardOptions(board),
    guesses,
    seed,
    secret,
    strict: flag(strict),
    adversary: flag(adversary),
    easy: flag(easy),
    pegs,
    palette: palette?.join(),
    marks,
  });
}

/** `board` only if an address or a command line gave one. */
export const crackSaveName = (board: Board | undefined): string => saveName('solver', boardOptions(board));

/** Where an import keeps a game whose own save holds another. Copies count from 1, and take no other option. */
export function copySaveName(address: string, copy: number): string {
  return `${address}?copy=${copy}`;
}

/** Null for a name that is not a copy's. */
export function copyNumberOf(name: string): number | null {
  const digits = /^[a-z]+\?copy=([1-9]\d{0,8})$/.exec(name)?.[1];
  return digits === undefined ? null : Number(digits);
}
