// One match as this device follows it: the latest view, the seat with its draft, and the move on its way.
import type { Move } from '../../games/match/schemas.ts';
import type { MatchSeat, MatchView } from '../../games/match/types.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { SeatRecord } from '../../records/seat.ts';
import type { Result } from '../../rules/result.ts';
import { randomSeed, type Platform } from '../platform.ts';
import { logGame } from '../saves/saved-game.ts';
import { changesBetween, type MatchEvent } from './changes.ts';
import { mayPass, watchMatch, type MatchServer, type ServerRefusal } from './client.ts';
import { createDrafting, type Drafting } from './draft.ts';
import { finishedGame } from './finished.ts';
import { createOutbox } from './outbox.ts';
import { forgetSeat, saveSeat } from './seats.ts';

export interface SessionListener {
  /** `events` is null for the first view. */
  readonly onView: (events: readonly MatchEvent[] | null) => void;
  readonly onRefusal: (refusal: ServerRefusal) => void;
  readonly onChange: () => void;
}

export interface SessionState {
  readonly match: MatchView | null;
  /** When it came, by this device's clock. */
  readonly receivedAt: number;
  /** Why the stream is down. It is tried again unless the match or the seat is gone. */
  readonly trouble: ServerRefusal | null;
  readonly finished: LoggedGame | null;
  readonly sending: 'no' | 'yes' | 'held-up';
}

export interface MatchSession {
  readonly state: () => SessionState;
  readonly drafting: Drafting;
  readonly saveDraft: () => void;
  /** Only with a seat, a view, and no other move on its way. */
  readonly play: (move: Move) => void;
  readonly reconnect: () => void;
  readonly close: () => void;
}

const TURN_MOVES: readonly Move['type'][] = ['secret', 'guess', 'stacks', 'take'];

/** Without a seat, it watches. */
export function openSession(
  platform: Platform,
  server: MatchServer,
  id: string,
  held: SeatRecord | null,
  listener: SessionListener,
): MatchSession {
  const drafting = createDrafting(held?.draft);
  const outbox = createOutbox(server, onAnswer, listener.onChange);
  const newcomers = new Set<MatchSeat>();
  let seat = held;
  let state: Omit<SessionState, 'sending'> = { match: null, receivedAt: 0, trouble: null, finished: null };
  /** Each ends a stream, and the last is the one that counts. */
  const streams: (() => void)[] = [];
  const endStreams = (kept: number): void => streams.splice(0, streams.length - kept).forEach((end) => end());

  function keep(changes: Partial<SeatRecord> = {}): void {
    if (seat) saveSeat(platform, (seat = { ...seat, ...changes, draft: drafting.record(), savedAt: platform.now() }));
  }

  function logFinished(match: MatchView): LoggedGame | null {
    const game = seat && finishedGame(match, seat, platform.now());
    if (game?.id === state.finished?.id) return state.finished;
    logGame(platform, game);
    return game;
  }

  function receive(match: MatchView): void {
    const before = state.match;
    state = { ...state, match, receivedAt: platform.now(), finished: logFinished(match) };
    if (drafting.follow(match) && seat) {
      // The turn has passed, by this move or without it, so the move must not be sent again.
      const isSpent = seat.pending && TURN_MOVES.includes(seat.pending.move.type);
      if (isSpent) outbox.stop();
      const begun = seat.begun?.round === match.round ? seat.begun : { round: match.round, at: platform.now() };
      keep({ begun, ...(isSpent && { pending: undefined }) });
    }
    if (!before && seat?.pending) outbox.post(seat, seat.pending);
    listener.onView(before && changesBetween(before, match).filter(isNews));
  }

  /** Someone who has just joined connects a moment later, which is no return. */
  function isNews(event: MatchEvent): boolean {
    if (event.type === 'joined') newcomers.add(event.seat);
    if (event.type === 'left') newcomers.delete(event.seat);
    return !(event.type === 'returned' && newcomers.delete(event.seat));
  }

  function onAnswer(answer: Result<MatchView, ServerRefusal>): void {
    keep({ pending: undefined });
    if (!answer.ok) return listener.onRefusal(answer.error);
    // The stream may be ahead, and knows better who is there.
    if (answer.value.revision > state.match!.revision) receive(answer.value);
    else listener.onChange();
  }

  function close(): void {
    endStreams(0);
    outbox.stop();
  }

  /** The old stream lasts until the new one speaks, so that the others do not see this player leave. */
  function connect(): void {
    let isFirst = true;
    const end = watchMatch(server, id, seat?.token, {
      onView(match) {
        if (streams.at(-1) !== end) return;
        endStreams(1);
        // The answer to a move may be ahead of the stream. A new stream is believed, since a server can lose moves.
        const isStale = !isFirst && match.revision < state.match!.revision;
        isFirst = false;
        state = { ...state, trouble: null };
        if (!isStale) receive(match);
      },
      onTrouble(trouble) {
        if (streams.at(-1) !== end) return;
        endStreams(1);
        isFirst = true;
        state = { ...state, trouble };
        if (!mayPass(trouble)) close();
        if (seat && ['no-such-match', 'not-your-seat'].includes(trouble.code)) forgetSeat(platform, seat);
        listener.onChange();
      },
    });
    streams.push(end);
  }

  connect();
  return {
    state: () => ({ ...state, sending: !seat?.pending ? 'no' : outbox.isHeldUp() ? 'held-up' : 'yes' }),
    drafting,
    saveDraft: keep,
    play(move) {
      const pending = { id: randomSeed(platform), move: { ...move, round: state.match!.round } };
      keep({ pending });
      outbox.post(seat!, pending);
    },
    reconnect: () => void ((!state.trouble || mayPass(state.trouble)) && connect()),
    close,
  };
}
