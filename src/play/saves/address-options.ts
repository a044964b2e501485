// Reads the options of an address, such as `classic?seed=abc`. It is the inverse of save-names.ts.
import { fail, ok, type Result } from '../../rules/result.ts';
import { parseWholeNumber } from '../../rules/typed-text.ts';
import type { Store } from '../platform.ts';
import { copySaveName } from './save-names.ts';

/** What is wrong with the options in a page's address. */
export type AddressRefusal =
  | { readonly code: 'too-many-options'; readonly limit: number }
  | { readonly code: 'unknown-option'; readonly name: string; readonly known: readonly string[] }
  | { readonly code: 'repeated-option'; readonly name: string }
  | { readonly code: 'level-and-board' }
  | { readonly code: 'no-such-copy' }
  | { readonly code: 'no-such-game'; readonly text: string; readonly games: number };

const MAX_OPTIONS = 50;

/** A page never sees these: notation-address.ts reads them first. */
export const NOTATION_OPTIONS = ['pegs', 'palette', 'marks'];

/** Refuses an option that this page does not take, or that is given twice. */
export function findStrayOption(options: URLSearchParams, known: readonly string[]): AddressRefusal | null {
  const names = [...options.keys()];
  if (names.length > MAX_OPTIONS) return { code: 'too-many-options', limit: MAX_OPTIONS };
  for (const name of names) {
    if (!known.includes(name)) return { code: 'unknown-option', name, known };
    if (new Set(options.getAll(name)).size > 1) return { code: 'repeated-option', name };
  }
  return null;
}

/** Undefined if the option is not given, and NaN unless it is written in decimal digits. */
export function readNumberOption(options: URLSearchParams, name: string): number | undefined {
  const text = options.get(name);
  return text === null ? undefined : parseWholeNumber(text);
}

/** The save of a game that an import kept apart, if the address names one. It takes no other option. */
export function readCopyOption(
  { page, options }: { readonly page: string; readonly options: URLSearchParams },
  store: Store,
): Result<{ saveName: string }, AddressRefusal> | null {
  const copy = readNumberOption(options, 'copy');
  if (copy === undefined) return null;
  const [saveName, stray] = [copySaveName(page, copy), findStrayOption(options, ['copy'])];
  if (stray) return fail(stray);
  try {
    if (store.read(saveName) !== null) return ok({ saveName });
  } catch {
    // Storage is forbidden, so nothing was kept.
  }
  return fail({ code: 'no-such-copy' });
}
