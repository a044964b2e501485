// The server sends whole views, so what happened is found by comparing two of them.
import { isSetByPlayer, variantOf } from '../../games/cartridge/matrix.ts';
import { otherSeat } from '../../games/cartridge/types.ts';
import type { FinishedGame, MatchSeat, MatchView, PairView, PartyView } from '../../games/match/types.ts';

export type MatchEvent =
  | { readonly type: 'began' | 'set-up' | 'took' | 'ended' }
  /** The player's last game ended, and the next began, while this device was not following. */
  | { readonly type: 'missed'; readonly outcome: FinishedGame['outcome'] }
  /** `finished` is for a party, and so is `hosts`: that player has taken the host's place. */
  | {
      readonly type: 'joined' | 'left' | 'returned' | 'answered' | 'finished' | 'hosts' | 'asked-rematch';
      readonly seat: MatchSeat;
    };

/** The players of a race alternate; in a duel one makes every guess. */
function lastGuesser({ game, starter, rows }: PairView): MatchSeat {
  return isSetByPlayer(variantOf(game)) || rows.length % 2 === 1 ? starter : otherSeat(starter);
}

function changesOfPair(before: PairView, after: PairView): MatchEvent[] {
  const events: MatchEvent[] = [];
  if (before.phase === 'setup' && after.phase === 'play') events.push({ type: 'set-up' });
  if (after.rows.length > before.rows.length) {
    events.push({ type: 'answered', seat: lastGuesser(after) });
  }
  if (after.lastMove && String(after.stacks) !== String(before.stacks)) events.push({ type: 'took' });
  if (after.rematch && !before.rematch) events.push({ type: 'asked-rematch', seat: after.rematch });
  return events;
}

/** The others' marks are not events: with thirty players, a screen reader would never stop. */
function changesOfParty(before: PartyView, after: PartyView): MatchEvent[] {
  const solvers = after.players.filter(
    ({ status }, index) => status === 'solved' && before.players[index]?.status !== 'solved',
  );
  return [
    ...(after.rows.length > before.rows.length ? [{ type: 'answered', seat: after.you! } as const] : []),
    ...solvers.filter(({ seat }) => seat !== after.you).map(({ seat }) => ({ type: 'finished', seat }) as const),
    ...(after.host === before.host ? [] : [{ type: 'hosts', seat: after.host } as const]),
  ];
}

export function changesBetween(before: MatchView, after: MatchView): MatchEvent[] {
  const arrivals = after.players.flatMap(({ seat, online }, index): MatchEvent[] => {
    const earlier = before.players[index];
    if (seat === after.you) return [];
    if (!earlier) return [{ type: 'joined', seat }];
    // In a party the list shows who is away.
    const isNews = online !== earlier.online && after.game !== 'party';
    return isNews ? [{ type: online ? 'returned' : 'left', seat }] : [];
  });
  const isNewRound = after.round !== before.round;
  const hasEnded = after.phase === 'over' && (isNewRound || before.phase !== 'over');
  const ending: MatchEvent[] = hasEnded ? [{ type: 'ended' }] : [];
  const { last } = after;
  const isMissed = last?.round === before.round && before.phase !== 'over';
  const missed: MatchEvent[] = isMissed ? [{ type: 'missed', outcome: last.outcome }] : [];
  if (isNewRound) return [...arrivals, ...missed, { type: 'began' }, ...ending];
  const moves =
    after.game === 'party' ? changesOfParty(before as PartyView, after) : changesOfPair(before as PairView, after);
  return [...arrivals, ...moves, ...ending];
}
