import { formatBoard } from '../rules/board.ts';
import type { ClassicOpening } from './classic-session.ts';

/** A Classic game, and where it is saved. */
export interface NamedOpening {
  readonly saveName: string;
  readonly opening: ClassicOpening;
}

/**
 * Where a game is saved. Each set of options, from an address or a command line, has a save of its own,
 * so that starting one game never displaces another. The name is the game's address, after `#/`.
 */
export function saveName(
  game: 'classic' | 'cartridge' | 'daily' | 'open' | 'solver',
  options: Record<string, string | number | undefined>,
): string {
  const given = Object.entries(options).filter(
    (option): option is [string, string | number] => option[1] !== undefined,
  );
  const query = given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).sort();
  return query.length > 0 ? `${game}?${query.join('&')}` : game;
}

/** `options` holds only what an address or a command line gave. */
export function classicSaveName({ board, guesses, seed, secret, strict, adversary }: ClassicOpening): string {
  const flag = (isOn: boolean | undefined): string | undefined => (isOn ? 'true' : undefined);
  const ways = { 'no-repeats': flag(board?.repeats === false), strict: flag(strict), adversary: flag(adversary) };
  return saveName('classic', { board: board && formatBoard(board), guesses, seed, secret, ...ways });
}
