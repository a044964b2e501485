// What the page of a live match says: its status line with the tune, its tab's title, and its buttons.
import { TWO_PLAYER_GAMES } from '../../games/match/choices.ts';
import type { MatchView } from '../../games/match/types.ts';
import type { LiveAddressRefusal } from '../../play/live/address.ts';
import {
  awaitedPlayers,
  countPlayers,
  isAskedForRematch,
  isWatching,
  isYourTurn,
  type Command,
} from '../../play/live/standing.ts';
import type { LiveEvent, LiveView } from '../../play/live/types.ts';
import { list, quote, sentences } from '../format.ts';
import { announceLive, announceTurn, describeEnding, explainLive } from '../live-news.ts';
import { describeGame } from '../cartridge-games.ts';
import { describeConnection, headline, nameAt, promptLive, titleMatch } from '../live.ts';
import { modes } from '../messages/aloud.ts';
import { gameInMenu } from '../messages/cartridge-page.ts';
import * as messages from '../messages/live-page.ts';
import { status, type Status, type Tune } from './status.ts';

const TUNES: Partial<Record<LiveEvent['type'], Tune>> = {
  keyed: 'tick',
  drafted: 'tick',
  answered: 'answer',
  took: 'take',
  joined: 'switch',
  began: 'switch',
  'set-up': 'switch',
};

function tuneFor({ type }: LiveEvent, match: MatchView): Tune | undefined {
  const { last, round } = match;
  if (type !== 'ended') return TUNES[type];
  return isWatching(match) || (last?.round === round && last.outcome === 'won') ? 'win' : 'lose';
}

export function tellLive(view: LiveView): Status {
  const { news, match } = view;
  if (news.kind === 'refused') return status(explainLive(news.refusal, view), 'refusal', 'refuse');
  if (news.kind === 'none' || !match) return status('', 'spoken');
  const howToPlay = !isWatching(match) && match.phase !== 'waiting' && modes();
  if (news.kind === 'opened') {
    // Whoever is offered a seat is the friend that the others wait for.
    const text = sentences(match.phase === 'over' && describeEnding(match, view), !view.canJoin && promptLive(view));
    return { ...status(text, 'spoken'), aside: sentences(howToPlay) };
  }
  const last = news.events.at(-1)!;
  const isOnScreen = ['keyed', 'drafted', 'ended'].includes(last.type);
  const told = status(announceLive(news.events, view), isOnScreen ? 'spoken' : 'news', tuneFor(last, match));
  const isFirstGame = match.round === 1 && news.events.some(({ type }) => type === 'began');
  return { ...told, aside: sentences(announceTurn(news.events, view), isFirstGame && howToPlay) };
}

/** Short enough for a phone's bar, as in the Cartridge's own. */
export function titleBar(match: MatchView): string {
  const { game } = match;
  return game === 'party' ? titleMatch(match) : gameInMenu({ game, name: describeGame(game).name });
}

/** For a player who is in another tab. */
export function titleTab(view: LiveView): string {
  const { match } = view;
  if (!match) return messages.title();
  if (describeConnection(view)) return messages.tabOffline();
  if (isYourTurn(match)) return messages.tabYourTurn();
  if (match.phase === 'over') return headline(match);
  if (match.phase === 'waiting') return messages.tabLobby({ players: countPlayers(match) });
  const awaited = awaitedPlayers(match);
  if (awaited.length !== 1)
    return awaited.length > 0 ? messages.tabGuessing({ players: awaited.length }) : titleMatch(match);
  const name = nameAt(match, awaited[0]!.seat);
  return awaited[0]!.online ? messages.tabWaiting({ name }) : messages.tabAway({ name });
}

const PARTY_CASES: Partial<Record<Command, string>> = { next: 'nextRound', rematch: 'newScores' };

export function labelCommand(command: Command, match: MatchView): string {
  const isParty = match.game === 'party';
  if (command === 'rematch' && isAskedForRematch(match)) return messages.command({ command: 'accept' });
  if (command === 'time-out')
    return messages.command({ command: isParty && match.phase !== 'play' ? 'takeOver' : 'timeOut' });
  return messages.command({ command: (isParty && PARTY_CASES[command]) || command });
}

export function explainLiveAddress(refusal: LiveAddressRefusal): string {
  if (refusal.code === 'bad-match-options') return messages.badAddress({ games: list(TWO_PLAYER_GAMES) });
  if (refusal.code === 'bad-match-code') return explainLive(refusal);
  return messages.unknownOption({ option: quote(refusal.name), options: list(refusal.known) });
}
