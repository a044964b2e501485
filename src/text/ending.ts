// What an ending and a duel say.
import { wholeAccuracy } from '../coach/grade.ts';
import type { Side, Verdict } from '../play/challenge.ts';
import type { DuelView } from '../play/duel.ts';
import type { EndingView, Figure } from '../play/ending.ts';
import type { Attempt, Invitation } from '../records/invitation.ts';
import { isSolved } from '../records/round-record.ts';
import { asCase, formatDuration, formatNumber } from './format.ts';
import * as messages from './messages/ending.ts';

/** With more codes than this left, a loss was no near thing. */
const MAX_CLOSE = 12;

export const scoreOf = ({ game, helped }: Attempt): { solved: boolean; guesses: number; helped: boolean } => ({
  solved: isSolved(game),
  guesses: game.guesses.length,
  helped,
});

const FORMATS: Partial<Record<Figure['name'], (value: number) => string>> = {
  time: formatDuration,
  par: (value) => formatNumber(value, 1),
  accuracy: (value) => formatNumber(wholeAccuracy(value)),
};

/** Null until it has a value. */
export function formatFigure({ name, value, status }: Figure): string | null {
  if (value === null) return null;
  const figure = (FORMATS[name] ?? formatNumber)(value);
  return status === 'estimated' ? messages.estimate({ figure }) : figure;
}

export function titleInvitation({ rival }: Invitation): string {
  return rival ? messages.toBeat(scoreOf(rival)) : messages.friendsCode();
}

export function titleDuel({ winner, by }: Verdict, own: Side | null): string {
  if (!winner) return messages.duelTitle({ outcome: by });
  return own ? messages.duelTitle({ outcome: winner === own ? 'won' : 'lost' }) : messages.sideWins({ side: winner });
}

export function explainVerdict({ by }: Verdict, own: Attempt, other: Attempt): string {
  return messages.verdict({ by: asCase(by), own: own.game.guesses.length, other: other.game.guesses.length });
}

export const explainCover = ({ isLogUnreadable }: DuelView): string =>
  isLogUnreadable ? messages.coveredUnread() : messages.covered();

export function whoPlayed({ own }: DuelView, side: Side): string {
  if (!own) return side;
  return side === own ? 'own' : 'friend';
}

export function titleEnding({ duel, outcome, game }: EndingView): string {
  return duel ? titleDuel(duel, 'reply') : messages.title({ outcome, isNim: !game, isDuel: game?.race === false });
}

/** The one thing most worth saying, if there is any. */
export function remarkOnEnding({ logged, outcome, figures, standing, codesLeft, duel }: EndingView): string {
  const valueOf = (wanted: Figure['name']): number =>
    figures.find(({ name, status }) => name === wanted && status === 'exact')?.value ?? NaN;
  const [record] = standing?.records ?? [];
  if (duel) return explainVerdict(duel, duel.reply, duel.challenge);
  if (record) return messages.record({ record: asCase(record) });
  if (codesLeft) return (codesLeft > MAX_CLOSE ? messages.manyCodesLeft : messages.codesLeft)({ codes: codesLeft });
  if (logged.helped) return messages.helped();
  if (outcome !== 'won') return '';
  if (valueOf('accuracy') === 100) return messages.flawless();
  if (valueOf('guesses') < valueOf('par')) return messages.underPar();
  return standing && standing.bestStreak > standing.streak ? messages.bestStreak({ streak: standing.bestStreak }) : '';
}
