// A whole move as a line of text: `1122`, `2 from 1`, `7 0 9 4` or a word such as `resign`.
import { variantOf } from '../../games/cartridge/matrix.ts';
import type { Move } from '../../games/match/schemas.ts';
import type { MatchView } from '../../games/match/types.ts';
import type { Notation } from '../../rules/notation.ts';
import { parseCode, type ParseCodeRefusal } from '../../rules/parse-code.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { tidy } from '../../rules/typed-text.ts';
import { COMMANDS, type Command } from './standing.ts';

export type TypedMoveRefusal = ParseCodeRefusal | { readonly code: 'bad-take' | 'bad-setup' | 'bad-digits' };

export function readCommand(line: string): Command | undefined {
  const tidied = tidy(line);
  return COMMANDS.find((command) => tidied.ok && command.replace('-', '') === tidied.value.replace(/[\s_-]/g, ''));
}

/** A secret, a guess, a setup or a take: whichever the match awaits. */
export function readTurn(line: string, match: MatchView, notation?: Notation): Result<Move, TypedMoveRefusal> {
  const tidied = tidy(line);
  if (!tidied.ok) return tidied;
  if (match.game === 'party') {
    const code = parseCode(line, match.board, notation);
    return code.ok ? ok({ type: 'guess', code: code.value }) : code;
  }
  const digits = tidied.value.replace(/[\s,;#-]/g, '');
  const isSetup = match.phase === 'setup';
  if (variantOf(match.game).kind === 'codebreaker') {
    return /^\d{1,20}$/.test(digits)
      ? ok({ type: isSetup ? 'secret' : 'guess', code: digits })
      : fail({ code: 'bad-digits' });
  }
  if (isSetup) {
    // `10 2 3` is not four stacks.
    const isFourDigits = /^(\d{4}|\d([\s,;-]+\d){3})$/.test(tidied.value);
    return isFourDigits ? ok({ type: 'stacks', stacks: [...digits].map(Number) }) : fail({ code: 'bad-setup' });
  }
  const [, take, stack] = /^(?:take\s*)?(\d{1,3})\s*from\s*(?:stack\s*)?(\d{1,3})$/.exec(tidied.value) ?? [];
  return take ? ok({ type: 'take', stack: Number(stack), take: Number(take) }) : fail({ code: 'bad-take' });
}
