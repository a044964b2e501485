// One match, from its invitation on. The status line stays the same element throughout, so that it is always heard.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchView } from '../../../games/match/types.ts';
import { liveSeenBy, openLive } from '../../../play/live/live.ts';
import { isWatching, isYourTurn } from '../../../play/live/standing.ts';
import type { LiveController, LiveView } from '../../../play/live/types.ts';
import type { Notation } from '../../../rules/notation.ts';
import { explainLive } from '../../../text/live-news.ts';
import { askLive, describeConnection, promptLive } from '../../../text/live.ts';
import { windowTitle } from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { labelCommand, tellLive, titleBar, titleTab } from '../../../text/page/live.ts';
import { status } from '../../../text/page/status.ts';
import { platform } from '../../platform/platform.ts';
import { ShownAs, useNotation } from '../../platform/settings.ts';
import { useController, useNews } from '../../platform/use-controller.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Problem } from '../../ui/problem.tsx';
import { announce, StatusLine } from '../../ui/status-line.tsx';
import { tableSizes } from '../classic/classic-game.tsx';
import { MatchControls } from './match-controls.tsx';
import { PairGame } from './pair-game.tsx';
import { Commands, type ScreenProps } from './parts.tsx';
import { PartyGame } from './party-game.tsx';
import { PartyHall } from './party-hall.tsx';
import { newSeats, server } from './server.ts';
import { SeatOffer, WaitingRoom } from './waiting-room.tsx';

export function LiveProblem({ message }: { message: string }): VNode {
  return (
    <Problem title={messages.title()} message={message}>
      <a class="button primary" href="#/live">
        {messages.title()}
      </a>
    </Problem>
  );
}

/** Each screen, with the classes that give the page its layout. */
const SCREENS = {
  offer: { Body: SeatOffer, kind: 'sheet', name: 'live' },
  waiting: { Body: WaitingRoom, kind: 'sheet', name: 'live' },
  pair: { Body: PairGame, kind: 'game', name: 'live cartridge shows-keys' },
  board: { Body: PartyGame, kind: 'game', name: 'live classic' },
  hall: { Body: PartyHall, kind: 'sheet', name: 'live' },
} as const;

function screenFor(match: MatchView | null, isOffered: boolean): keyof typeof SCREENS {
  if (!match || isOffered) return 'offer';
  if (match.phase === 'waiting') return 'waiting';
  if (match.game !== 'party') return 'pair';
  return isYourTurn(match) ? 'board' : 'hall';
}

function useConnection(live: LiveController): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    for (const event of ['online', 'offline']) addEventListener(event, () => live.send({ type: 'reconnect' }), stop);
    return () => {
      stop.abort();
      live.send({ type: 'close' });
    };
  }, []);
}

export function MatchPage({ id, watches }: { id: string; watches: boolean }): VNode {
  const live = useController(() => openLive(platform, { server, id, watches, seat: newSeats.get(id) }));
  useConnection(live);
  // The news is told by a listener that outlives this drawing.
  const player = useRef<Notation>({});
  player.current = useNotation();
  const seen = (own: LiveView): LiveView => liveSeenBy(own, player.current);
  const view = seen(live.view());
  const { match, trouble, confirmation, board, television } = view;
  const topic = television?.kind === 'nim' ? 'nim' : television ? 'cartridge' : undefined;
  useWayBack('', { finished: () => live.view().finished, topic });
  const [message] = useNews(live, (own) => announce(tellLive(seen(own)), own.television ? 'square' : 'triangle'));
  // This runs after the frame has set its own title.
  useLayoutEffect(() => void (document.title = windowTitle({ page: titleTab(view) })));

  if (trouble && (view.isLost || (!match && trouble.code === 'no-server'))) {
    newSeats.delete(id);
    return <LiveProblem message={explainLive(trouble)} />;
  }

  const screen = screenFor(match, view.canJoin && !watches);
  const { kind, name } = SCREENS[screen];
  const Body = SCREENS[screen].Body as (props: ScreenProps) => VNode;
  const props = match && { match, view, live };
  const connection =
    trouble && !match ? explainLive(trouble) : trouble || view.sending === 'held-up' ? describeConnection(view) : '';
  const { code } = view.invitation;

  return (
    <Frame
      title={match ? titleBar(match) : messages.title()}
      subtitle={
        match?.game === 'party' && match.round > 0
          ? messages.roundSubtitle({ round: match.round, code })
          : messages.matchSubtitle({ code })
      }
      kind={kind}
      name={`${name} at-${screen} ${match && isWatching(match) && screen !== 'offer' ? 'watching' : ''}`}
      controls={props && screen !== 'offer' && screen !== 'waiting' && <MatchControls {...props} />}
    >
      <ShownAs value={board?.notation ?? null}>
        <div class={screen === 'board' ? 'table' : 'live-body'} style={board ? tableSizes(board) : undefined}>
          <StatusLine
            message={connection ? { ...status(connection, 'refusal'), id: 0 } : message}
            prompt={match && screen === 'offer' ? '' : promptLive(view, { canTap: true })}
          >
            {props && !connection ? <Commands {...props} among={['time-out']} /> : null}
          </StatusLine>
          {props && <Body {...props} />}
        </div>
      </ShownAs>
      {confirmation && match && (
        <Confirm
          title={messages.confirmTitle({ move: confirmation })}
          text={askLive(view)}
          yes={labelCommand(confirmation, match)}
          send={live.send}
        />
      )}
    </Frame>
  );
}
