// What the screens of a match share: a player's name with their lamp, and the buttons for commands.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView, PlayerView } from '../../../games/match/types.ts';
import type { Command } from '../../../play/live/standing.ts';
import type { LiveController, LiveView } from '../../../play/live/types.ts';
import { sharedAddress, toShared } from '../../../play/shared-games.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { formatTimeLeft, labelAt } from '../../../text/live.ts';
import { review } from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { online } from '../../../text/messages/live.ts';
import { labelCommand } from '../../../text/page/live.ts';
import { Icon } from '../../ui/icon.tsx';
import { dialogOnDemand } from '../../ui/on-demand.tsx';

export interface ScreenProps<Match extends MatchView = MatchView> {
  match: Match;
  view: LiveView;
  live: LiveController;
}

const NimReview = dialogOnDemand(async () => (await import('../../ui/coach/nim-tutor.tsx')).NimReview);

/** A lit lamp for a player who is here, and a word for one who is away. */
export function PlayerName({ match, player }: { match: MatchView; player: PlayerView }): VNode {
  return (
    <span class={player.online ? 'player-name online' : 'player-name'}>
      <bdi>{labelAt(match, player.seat)}</bdi>{' '}
      <small class={player.online ? 'visually-hidden' : ''}>{online({ isOnline: player.online })}</small>
    </span>
  );
}

/** Those of the commands that the match offers just now. */
export function Commands({ match, view, live, among }: ScreenProps & { among: readonly Command[] }): VNode {
  return (
    <>
      {view.commands
        .filter((command) => among.includes(command))
        .map((type) => (
          <button
            key={type}
            class={type === 'start' || type === 'next' ? 'button primary' : 'button'}
            onClick={() => live.send({ type: 'move', move: { type }, asksFirst: true })}
          >
            {labelCommand(type, match)}
          </button>
        ))}
    </>
  );
}

export function ReviewButton({ logged }: { logged: LoggedGame }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const shared = toShared(logged);
  return shared ? (
    <a class="button" href={`#/${sharedAddress(shared)}`}>
      {review()}
    </a>
  ) : (
    <>
      <button class="button" onClick={() => setIsOpen(true)}>
        {review()}
      </button>
      {isOpen && <NimReview logged={logged} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** Nothing, in a round with no time limit. */
export function Countdown({ live }: Pick<ScreenProps, 'live'>): VNode | null {
  const [, redraw] = useState({});
  const { timeLeft } = live.view();
  useEffect(() => {
    const timer = timeLeft ? setTimeout(() => redraw({}), timeLeft % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  if (timeLeft === null) return null;
  return (
    <p class={timeLeft <= 10_000 ? 'timer countdown urgent' : 'timer countdown'} role="timer">
      <span class="visually-hidden">{messages.timeLeft()} </span>
      <Icon name="clock" /> {formatTimeLeft(timeLeft)}
    </p>
  );
}
