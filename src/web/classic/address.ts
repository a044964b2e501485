import { tryStart } from '../../games/classic/game.ts';
import type { ClassicOptions } from '../../games/classic/types.ts';
import { saveName } from '../../play/save-names.ts';
import { formatBoard, LEVELS, parseBoard, parseLevel, type Board, type BoardRefusal } from '../../rules/board.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { explainClassic } from '../../text/classic.ts';
import { findStrayOption } from '../shell/address.ts';

export interface ClassicAddress {
  readonly saveName: string;
  /** Only what the address states. */
  readonly options: ClassicOptions;
}

const OPTIONS = ['level', 'board', 'no-repeats', 'guesses', 'seed', 'secret'];

function readBoard(query: URLSearchParams): Result<Board | undefined, BoardRefusal> {
  const [size, levelName] = [query.get('board'), query.get('level')];
  const repeats = !query.has('no-repeats') || /^(false|0|no)$/i.test(query.get('no-repeats') ?? '');
  if (size !== null) return parseBoard(size, { repeats });
  if (levelName === null && repeats) return ok(undefined);
  const level = parseLevel(levelName ?? 'beginner');
  return level.ok ? ok({ ...LEVELS[level.value], repeats }) : level;
}

/** The options of `codebreaker classic`, or a sentence that says what is wrong with them. */
export function readClassicAddress(query: URLSearchParams): Result<ClassicAddress, string> {
  const stray = findStrayOption(query, OPTIONS);
  if (stray) return fail(stray);
  if (query.has('board') && query.has('level')) return fail('Give a level or a board, not both.');

  const board = readBoard(query);
  if (!board.ok) return fail(explainClassic(board.error));
  const secret = query.has('secret') ? parseCode(query.get('secret') ?? '') : ok(undefined);
  if (!secret.ok) return fail(explainClassic(secret.error));
  const guesses = query.has('guesses') ? Number(query.get('guesses')) : undefined;
  const seed = query.get('seed') ?? undefined;
  const options = { board: board.value, guesses, seed, secret: secret.value };

  const trial = tryStart({ ...options, seed: seed ?? 'any' });
  if (!trial.ok) return fail(explainClassic(trial.error));
  const name = saveName('classic', {
    ...options,
    board: board.value && formatBoard(board.value),
    'no-repeats': board.value?.repeats === false ? 'true' : undefined,
  });
  return ok({ saveName: name, options });
}
