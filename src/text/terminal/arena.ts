// What `arena` says of a bot.
import type { ArenaGame, ArenaRefusal, ArenaResult, FailedGame } from '../../coach/arena.ts';
import { MAX_BOT_GUESSES } from '../../coach/bot.ts';
import { countCodes, type Board } from '../../rules/board.ts';
import { NUMBERS } from '../../rules/notation.ts';
import { formatNumber, formatSigned, quote } from '../format.ts';
import { explainInput } from '../input-refusals.ts';
import * as messages from '../messages/terminal-arena.ts';
import { explainNotation } from '../notation-refusals.ts';

const MAX_SHOWN_UNSOLVED = 3;

export function explainArena(refusal: ArenaRefusal): string {
  switch (refusal.code) {
    case 'bad-bot':
      return messages.badBot();
    case 'bad-sample':
      return messages.badSample(refusal);
    case 'bad-timeout':
      return messages.badTimeout(refusal);
    case 'too-many-secrets':
      return messages.tooManySecrets(refusal);
    default:
      return explainNotation(refusal, explainInput);
  }
}

function explainFault(failure: FailedGame): string {
  switch (failure.reason) {
    case 'unsolved':
      return messages.unsolved({ guesses: MAX_BOT_GUESSES });
    case 'bad-guess':
      return messages.badGuess({ text: quote(failure.text), problem: explainInput(failure.cause, NUMBERS) });
    case 'timeout':
      return messages.timedOut(failure);
    case 'threw':
      return messages.threw({ text: quote(failure.text) });
    case 'exited':
      return failure.signal
        ? messages.killed({ signal: failure.signal })
        : messages.exited({ status: String(failure.status) });
    case 'flood':
      return messages.flood({ text: quote(failure.text) });
  }
}

/** The first few secrets that were not found, and the fault that ended the run. */
export function describeFailures(failed: readonly FailedGame[]): string[] {
  const shown = failed.filter(({ reason }, index) => index < MAX_SHOWN_UNSOLVED || reason !== 'unsolved');
  return [
    ...shown.flatMap((failure) => [
      messages.failedGame({ ...failure, problem: explainFault(failure) }),
      ...(failure.clues.length > 0 ? [`  ${messages.cluesSoFar({ clues: failure.clues.join(' ') })}`] : []),
    ]),
    ...(shown.length < failed.length ? [messages.moreFailures({ games: failed.length - shown.length })] : []),
  ];
}

export function describeHardest(hardest: readonly ArenaGame[]): string[] {
  return [messages.hardest(), ...hardest.map((game) => `  ${messages.game({ ...game, clues: game.clues.join(' ') })}`)];
}

/** For a run in which every secret was found. */
export function describeGap({ codes, total, least, gap }: ArenaResult, board: Board): string {
  if (least === null || gap === null) return messages.leastUnknown();
  const all = countCodes(board);
  if (codes === all) return messages.gap({ least, more: total - least, gap: formatNumber(gap, 4) });
  return messages.gapOfSample({ codes: all, mean: formatNumber(least / all, 4), gap: formatSigned(gap) });
}
