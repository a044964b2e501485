// What a live match says: who is who, what to do next, and how a game ended.
import { wholeAccuracy } from '../coach/grade.ts';
import { isSetByPlayer, variantOf } from '../games/cartridge/matrix.ts';
import { otherSeat } from '../games/cartridge/types.ts';
import { MIN_PARTY } from '../games/match/party.ts';
import type { MatchSeat, MatchView, PairView, PartyPlayerView, PartyView } from '../games/match/types.ts';
import type { MatchInvitation } from '../play/live/invitation.ts';
import {
  awaitedPlayers,
  countPlayers,
  hasFreeSeat,
  isAskedForRematch,
  isYourTurn,
  partyPlayer,
} from '../play/live/standing.ts';
import type { LiveView } from '../play/live/types.ts';
import type { MeanAccuracy } from '../play/statistics.ts';
import { titleBriefly } from './cartridge-games.ts';
import { promptCartridge } from './cartridge.ts';
import { nameRules } from './classic.ts';
import { formatDuration, list, sentences } from './format.ts';
import { DIRECTION } from './messages/language.ts';
import * as messages from './messages/live.ts';

export function titleMatch(match: MatchView): string {
  if (match.game !== 'party') return titleBriefly(match.game);
  const rules = nameRules({ board: match.board, limit: match.guesses, strict: false, adversary: false });
  return messages.partyTitle({ rules });
}

/** Rounded up, so that it shows 0:00 only once the time is over. */
export const formatTimeLeft = (milliseconds: number): string => formatDuration(milliseconds + 999);

/** The blocks that Unicode keeps for scripts that run from the right. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name from reordering the words around it on a page. Programs read the terminal's output, so not there. */
function isolate(name: string): string {
  const mayReorder = DIRECTION === 'rtl' || RIGHT_TO_LEFT.test(name);
  return mayReorder && 'document' in globalThis ? `\u2068${name}\u2069` : name;
}

/** Two players of one name are told apart by the order in which they joined. */
export function nameAt({ players }: MatchView, seat: MatchSeat): string {
  const shownName = (at: MatchSeat): string =>
    players.find((player) => player.seat === at)?.name || messages.unnamed({ seat: String(at) });
  const name = shownName(seat);
  const number =
    players.filter((player) => shownName(player.seat) === name).findIndex((player) => player.seat === seat) + 1;
  return isolate(number > 1 ? messages.namesake({ name, number }) : name);
}

/** For a list of the players. */
export function labelAt(match: MatchView, seat: MatchSeat): string {
  if (seat !== match.you) return nameAt(match, seat);
  const isNamed = Boolean(match.players.find((player) => player.seat === seat)?.name);
  return messages.you({ name: nameAt(match, seat), isNamed: isNamed || match.game === 'party' });
}

/** The arguments of a message that is about one player. */
export function about(match: MatchView, seat: MatchSeat): { name: string; isYou: boolean } {
  return { name: nameAt(match, seat), isYou: seat === match.you };
}

const STATUS_CASES: Record<string, string> = { 'out-of-guesses': 'out', 'out-of-time': 'late' };

export function describeStatus({ status, marks }: PartyPlayerView): string {
  return messages.status({ status: STATUS_CASES[status] ?? status, guesses: marks.length });
}

export function describeAccuracy(found: MeanAccuracy | undefined): string {
  return found ? messages.accuracy({ accuracy: wholeAccuracy(found.accuracy), exact: found.exact }) : '';
}

const isDuel = ({ game }: PairView): boolean =>
  variantOf(game).kind === 'codebreaker' && isSetByPlayer(variantOf(game));

export function describeScores(match: PairView): string {
  const [left, right] = [nameAt(match, 'left'), nameAt(match, 'right')];
  const [leftScore = 0, rightScore = 0] = match.players.map(({ score }) => score);
  return sentences(messages.scores({ left, right, leftScore, rightScore }), isDuel(match) && messages.lowIsGood());
}

/** How a game that is over ended, in a few words. */
export function headline(match: MatchView): string {
  const { winner, round, rows } = match;
  if (match.game === 'party') {
    // Two can tie to the millisecond.
    const seat = partyPlayer(match)?.rank === 1 ? match.you : winner;
    return seat === null ? messages.nobodyCracked() : messages.winsRound({ ...about(match, seat), round });
  }
  if (winner === null) {
    return isDuel(match) ? messages.secretHeld(about(match, otherSeat(match.starter))) : messages.nobodyCracked();
  }
  const isCracked = rows.length > 0 && !match.forfeit;
  return isCracked
    ? messages.cracked({ ...about(match, winner), guesses: rows.length })
    : messages.wins(about(match, winner));
}

/** What else there is to say of its end: who gave up, or the player's own place. */
export function explainEnding(match: MatchView): string {
  if (match.game === 'party') {
    const rank = partyPlayer(match)?.rank ?? 1;
    return rank > 1 ? messages.youRanked({ rank, players: match.last?.players ?? countPlayers(match) }) : '';
  }
  if (!match.forfeit || !match.winner) return '';
  const loser = about(match, otherSeat(match.winner));
  return match.forfeit === 'resigned' ? messages.resigned(loser) : messages.timedOut(loser);
}

function promptPair(match: PairView, { television }: LiveView, canTap: boolean): string {
  const { phase, turn, you, rematch, game } = match;
  const variant = variantOf(game);
  if (phase === 'waiting') return messages.awaitFriend();
  if (turn === null) {
    if (you === null) return messages.awaitNextGame();
    if (isAskedForRematch(match)) return messages.promptRematch();
    return rematch === you ? messages.awaitRematch({ name: nameAt(match, otherSeat(you)) }) : messages.promptNextGame();
  }
  if (turn !== you) {
    const task = phase === 'play' ? 'move' : variant.kind === 'nim' ? 'stacks' : 'secret';
    return messages.awaitTurn({ task, name: nameAt(match, turn) });
  }
  if (phase === 'play' || variant.kind === 'nim') return promptCartridge(television!, { canTap, isOwn: true });
  const { pegs: digits, colors: highest } = variant.board;
  return messages.promptSecret({ name: nameAt(match, otherSeat(turn)), digits, highest });
}

function promptParty(match: PartyView): string {
  const { phase, host, you } = match;
  const players = countPlayers(match);
  if (isYourTurn(match)) return messages.promptGuess({ guess: match.rows.length + 1, limit: match.guesses });
  if (phase === 'play') return messages.awaitOthers({ players: awaitedPlayers(match).length });
  if (players < MIN_PARTY) return messages.awaitGuests();
  if (you !== host) return messages.awaitHost({ name: nameAt(match, host), isFirst: phase === 'waiting' });
  return phase === 'waiting' ? messages.promptStart({ players }) : messages.promptNextRound();
}

/** Empty while all is well with the connection. */
export function describeConnection({ match, trouble, sending }: LiveView): string {
  if (sending === 'held-up' || (trouble && sending === 'yes')) return messages.moveKept();
  if (!match) return messages.connecting();
  return trouble ? messages.reconnecting() : '';
}

/** What to do next, or what is being waited for. On a page, Nim objects can be tapped too. */
export function promptLive(view: LiveView, { canTap = false } = {}): string {
  const { match } = view;
  if (!match || describeConnection(view)) return describeConnection(view);
  const [awaited, ...others] = awaitedPlayers(match);
  if (awaited && others.length === 0 && !awaited.online)
    return messages.awaitAway({ name: nameAt(match, awaited.seat) });
  const prompt = match.game === 'party' ? promptParty(match) : promptPair(match, view, canTap);
  return sentences(match.you === null && !hasFreeSeat(match) && messages.watchingFull(), prompt);
}

/** It follows the note on a link that is local only. */
export const OPEN_TO_NETWORK = 'npm start -- --host 0.0.0.0';

/** What to know of an invitation's link: that no other device can open it, or what to try if one cannot. */
export function explainLink({ isLocalOnly, otherLinks }: MatchInvitation): string {
  if (isLocalOnly) return messages.localOnly();
  return otherLinks.length > 0 ? messages.otherLinks({ links: otherLinks.length, list: list(otherLinks, 'or') }) : '';
}

export function askLive({ confirmation, match }: LiveView): string {
  if (confirmation === 'rematch') return messages.askNewScores();
  return confirmation === 'resign' ? messages.askResign({ isParty: match?.game === 'party' }) : messages.askEndRound();
}
