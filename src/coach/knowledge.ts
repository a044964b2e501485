// What the coach knows of a board: its stored strategies and book, and a searcher whose table lasts between questions.
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Secrets } from '../solver/numbering.ts';
import { createSearcher, type Play, type Searcher } from '../solver/searcher.ts';
import { lookUpInBook } from '../solver/stored/book.ts';
import { loadBook } from '../solver/stored/load-book.ts';
import { loadOpenings, storedName } from '../solver/stored/load.ts';
import { lookUpPlay, type StoredPlay } from '../solver/stored/look-up.ts';

/** The codes that some clues leave. */
export interface Candidates {
  readonly clues: readonly Clue[];
  readonly secrets: Secrets;
}

export interface Knowledge {
  readonly searcher: Searcher;
  /** The stored play for these codes. */
  lookUp(set: Candidates): (StoredPlay & Play) | null;
}

/** On so few codes a search proves the best guess in good time, and that is worth more than the best known. */
const SEARCHED_UP_TO = 50;

/** Only the last board's searcher is kept, since each takes megabytes. */
let kept: { name: string; searcher: Searcher } | undefined;

function withoutRepeatedGuesses(clues: readonly Clue[]): Clue[] {
  return clues.filter(({ guess }, index) => clues.findIndex((clue) => clue.guess === guess) === index);
}

export async function knowledgeOf(board: Board, possibleOnly: boolean): Promise<Knowledge> {
  // A page that went offline before the files came can still search.
  const [stored, book] = await Promise.all([
    loadOpenings(board, possibleOnly).catch(() => null),
    loadBook(board, possibleOnly).catch(() => []),
  ]);
  const name = storedName(board, possibleOnly);
  if (kept?.name !== name) kept = { name, searcher: createSearcher(board, { possibleOnly }) };
  const { searcher } = kept;
  return {
    searcher,
    lookUp({ clues, secrets }) {
      const remaining = secrets.length;
      if (!stored || (!stored.proven && remaining <= SEARCHED_UP_TO)) return null;
      // Fewer clues can only leave more codes. So if some of the clues leave as many, they leave the very same ones.
      for (const some of [withoutRepeatedGuesses(clues), ...clues.map((clue) => [clue])]) {
        const play = lookUpPlay(stored, some);
        if (play?.codes === remaining)
          return { ...play, exact: stored.proven, ...(!stored.proven && { bestKnown: true }) };
      }
      const play = lookUpInBook(book, board, secrets, (some) => searcher.secretsFitting(some));
      return play && { ...play, exact: true };
    },
  };
}
