// What follows from a view alone: who may do what, and who is ahead.
import { MIN_PARTY, MAX_PARTY } from '../../games/match/party.ts';
import type { MatchView, PartyPlayerView, PartyView, PlayerView } from '../../games/match/types.ts';

/** The moves that are one word. */
export const COMMANDS = ['start', 'next', 'rematch', 'resign', 'time-out', 'end-round'] as const;
export type Command = (typeof COMMANDS)[number];

export const partyPlayer = ({ players, you }: PartyView): PartyPlayerView | undefined =>
  players.find(({ seat }) => seat === you);

/** Without a host who does not play. */
export const contestants = ({ players }: PartyView): PartyPlayerView[] =>
  players.filter(({ status }) => status !== 'watching');

export const countPlayers = (view: MatchView): number =>
  (view.game === 'party' ? contestants(view) : view.players).length;

/** True of a spectator, and of a host who does not play. */
export function isWatching(view: MatchView): boolean {
  return view.you === null || (view.game === 'party' && partyPlayer(view)?.status === 'watching');
}

/** Whether the other player has asked for a rematch, so that the viewer's own asking begins it. */
export function isAskedForRematch(view: MatchView): boolean {
  return view.game !== 'party' && view.you !== null && view.rematch !== null && view.rematch !== view.you;
}

export function isYourTurn(view: MatchView): boolean {
  return view.game === 'party' ? partyPlayer(view)?.status === 'playing' : view.you !== null && view.turn === view.you;
}

export function hasFreeSeat(view: MatchView): boolean {
  return countPlayers(view) < (view.game === 'party' ? MAX_PARTY : 2);
}

/** With `mayHaveSeat` an earlier join had no answer, and may be what filled the match. */
export function canJoin(view: MatchView, mayHaveSeat: boolean): boolean {
  return view.you === null && (hasFreeSeat(view) || mayHaveSeat);
}

/** Those whom the viewer waits for. */
export function awaitedPlayers(view: MatchView): readonly PlayerView[] {
  if (isYourTurn(view)) return [];
  if (view.game !== 'party') return view.players.filter(({ seat }) => seat === view.turn);
  if (view.phase === 'play') return view.players.filter(({ status }) => status === 'playing');
  return view.players.filter(({ seat }) => seat === view.host && seat !== view.you);
}

/** What a front end should offer, the main one first. The server has the last word. */
export function commandsFor(view: MatchView): Command[] {
  if (view.you === null) return [];
  const isOver = view.phase === 'over';
  const isParty = view.game === 'party';
  const leads = !isParty || view.host === view.you;
  const offered: Record<Command, boolean> = {
    start: isParty && leads && view.phase === 'waiting' && countPlayers(view) >= MIN_PARTY,
    next: leads && isOver,
    rematch: leads && isOver && (isParty || view.rematch !== view.you),
    resign: isParty ? isYourTurn(view) : view.turn !== null,
    'time-out': awaitedPlayers(view).some(({ online }) => !online),
    'end-round': isParty && leads && view.phase === 'play',
  };
  return COMMANDS.filter((command) => offered[command]);
}

/** Once a round is over, by its ranks and then by the running score. Until then in the order of joining. */
export function inRankOrder(view: PartyView): readonly PartyPlayerView[] {
  const players = contestants(view);
  if (view.phase !== 'over') return players;
  return players.toSorted((a, b) => (a.rank ?? MAX_PARTY + 1) - (b.rank ?? MAX_PARTY + 1) || b.score - a.score);
}
