// The controller of a live match, for a player or a spectator. The coach has no part in it until a game is over.
import type { Move } from '../../games/match/schemas.ts';
import type { MatchView } from '../../games/match/types.ts';
import type { SeatRecord } from '../../records/seat.ts';
import type { Notation } from '../../rules/notation.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { createListeners, DONE, newsOf } from '../controller.ts';
import { randomSeed, type Platform } from '../platform.ts';
import { seenBy } from '../seen-by.ts';
import { createGrading } from './accuracy.ts';
import { mayPass, type MatchServer } from './client.ts';
import { isEnter, type DraftAction } from './draft.ts';
import { askReach, invitationTo, type Reach } from './invitation.ts';
import { chooseName, takeSeat } from './lobby.ts';
import { loadName, loadSeat, unansweredJoin } from './seats.ts';
import { openSession, type MatchSession } from './session.ts';
import { canJoin, commandsFor, isWatching, isYourTurn } from './standing.ts';
import type { LiveAction, LiveController, LiveEvent, LiveRefusal, LiveView } from './types.ts';

export interface LiveSetup {
  readonly server: MatchServer;
  readonly id: string;
  /** One that was just taken, which may not have been saved. */
  readonly seat?: SeatRecord;
  /** Watches, even if this device has a seat. */
  readonly watches?: boolean;
}

type Outcome = Result<readonly LiveEvent[], LiveRefusal>;

function whyNotNow(match: MatchView): LiveRefusal {
  const { phase, turn } = match;
  if (isWatching(match)) return { code: 'no-seat' };
  if (phase === 'waiting') return { code: 'not-started' };
  return turn ? { code: 'not-your-turn', turn } : { code: 'game-over' };
}

export function openLive(platform: Platform, { server, id, watches = false, ...setup }: LiveSetup): LiveController {
  const { subscribe, notify } = createListeners();
  const grading = createGrading(platform, notify);
  const [name, token] = [loadName(platform), randomSeed(platform)];
  const where = { server: server.address, match: id };
  let news: LiveView['news'] = { kind: 'none' };
  let confirmation: LiveView['confirmation'] = null;
  let reach: Reach | null | undefined;
  let [isJoining, isClosed] = [false, false];
  /** The player's own join may be what filled the match, if its answer has not come. */
  let mayHaveSeat = !watches && unansweredJoin(platform, where) !== undefined;
  /** What a quick player did while their move was on its way, but for the second half of a double press. */
  let typedAhead: DraftAction[] = [];
  let [hasSeat, wasCutOff] = [false, false];
  let session = follow(watches ? null : (loadSeat(platform, where) ?? setup.seat));

  function follow(seat: SeatRecord | null = null): MatchSession {
    hasSeat = seat !== null;
    return openSession(platform, server, id, seat, {
      onView(events) {
        const match = session.state().match!;
        grading.follow(match);
        // Whoever is trying to join must go on seeing why that failed.
        if (!events || (events.length > 0 && !mayHaveSeat))
          news = events ? { kind: 'played', events } : { kind: 'opened' };
        if (events?.some(({ type }) => type === 'ended' || type === 'began')) confirmation = null;
        changed();
      },
      onRefusal(refusal) {
        // Both players may ask for the next game at once.
        if (refusal.code !== 'other-round') report(fail(refusal));
        changed();
      },
      onChange: changed,
    });
  }

  function changed(): void {
    notify();
    const { sending, match, trouble } = session.state();
    // The server may have been started again so that other devices can reach it.
    if (wasCutOff && !trouble) learnReach();
    wasCutOff = trouble !== null;
    if (sending === 'yes') return;
    const actions = typedAhead;
    typedAhead = [];
    if (sending === 'no' && match && isYourTurn(match)) actions.forEach(send);
  }

  function report(outcome: Outcome): Outcome {
    if (!outcome.ok || outcome.value.length > 0) news = newsOf(outcome, news);
    return outcome;
  }

  async function join({ game }: MatchView, typed?: string): Promise<void> {
    [isJoining, mayHaveSeat] = [true, true];
    const seat = await takeSeat(platform, server, { game, match: id, name: typed, token });
    isJoining = false;
    mayHaveSeat = !seat.ok && seat.error.code !== 'match-full';
    if (!seat.ok) report(seat);
    else sitDown(seat.value);
    notify();
  }

  function sitDown(seat: SeatRecord | null): void {
    if (!seat || isClosed) return;
    session.close();
    session = follow(seat);
  }

  function play(move: Move): Outcome {
    const { sending } = session.state();
    if (sending === 'held-up') return fail({ code: 'still-sending' });
    // While a move is on its way, another is the second half of a double press.
    if (sending === 'no') session.play(move);
    return DONE;
  }

  function rename(typed: string): Outcome {
    const chosen = chooseName(platform, typed);
    return chosen.ok ? play({ type: 'rename', name: chosen.value }) : chosen;
  }

  function draft(match: MatchView, action: DraftAction): Outcome {
    const { sending } = session.state();
    if (sending === 'held-up') return fail({ code: 'still-sending' });
    if (sending === 'yes') {
      if (typedAhead.length > 0 || !isEnter(action)) typedAhead.push(action);
      return DONE;
    }
    const isDigit = action.type === 'press' && /^\d$/.test(action.keys.join(''));
    if (match.phase === 'over' && isDigit) return play({ type: 'next' });
    if (!isYourTurn(match)) return fail(whyNotNow(match));
    const drafted = session.drafting.act(match, action);
    if (!drafted.ok) return drafted;
    if (drafted.value.move) return play(drafted.value.move);
    session.saveDraft();
    return ok(drafted.value.events);
  }

  function act(action: LiveAction): Outcome {
    const { match } = session.state();
    if (action.type === 'close') {
      isClosed = true;
      session.close();
      grading.follow(null);
    }
    // Another tab may have joined.
    if (action.type === 'refresh' && !hasSeat && !watches) sitDown(loadSeat(platform, where));
    if (isClosed || action.type === 'close' || action.type === 'refresh') return DONE;
    if (action.type === 'in-view' || action.type === 'reconnect') {
      // A phone that was locked may hold a dead connection, and not know it for a minute.
      if (action.type === 'reconnect' || action.isInView) session.reconnect();
      return DONE;
    }
    const asked = confirmation;
    confirmation = null;
    if (!match || action.type === 'cancel') return DONE;
    if (action.type === 'join') {
      if (match.you === null && !isJoining) void join(match, action.name);
      return DONE;
    }
    if (match.you === null) return fail({ code: 'no-seat' });
    if (action.type === 'rename') return rename(action.name);
    if (action.type === 'confirm') return asked ? play({ type: asked }) : DONE;
    if (action.type !== 'move') return draft(match, action);
    const { type } = action.move;
    // Between two players a rematch needs both, but a party's host wipes the scores alone.
    const isFinal = type === 'resign' || type === 'end-round' || (type === 'rematch' && match.game === 'party');
    if (!action.asksFirst || !isFinal) return play(action.move);
    confirmation = type;
    return DONE;
  }

  function send(action: LiveAction): Outcome {
    const outcome = report(act(action));
    notify();
    return outcome;
  }

  function learnReach(): void {
    void askReach(server).then((asked) => {
      reach = asked.ok ? asked.value : (reach ?? null);
      notify();
    });
  }
  learnReach();

  function view(): LiveView {
    const { match, trouble, receivedAt, sending, finished: last } = session.state();
    // A game that ended before this player moved must not show the one before it as its own.
    const finished = match?.phase === 'over' && match.last?.round === match.round ? last : null;
    const timeLeft = match?.game === 'party' ? match.timeLeft : null;
    return {
      ...{ id, match, trouble, name, sending, finished, news, confirmation },
      isLost: trouble !== null && !mayPass(trouble),
      invitation: invitationTo(id, server, reach ?? null),
      canJoin: match !== null && canJoin(match, mayHaveSeat),
      television: match && session.drafting.television(match),
      board: match && session.drafting.board(match),
      commands: match ? commandsFor(match) : [],
      timeLeft: timeLeft === null ? null : Math.max(0, timeLeft - (platform.now() - receivedAt)),
      accuracies: grading.accuracies(),
      isBusy: (!match && !trouble) || reach === undefined || isJoining || sending === 'yes' || grading.isBusy(),
    };
  }

  return { view, send, subscribe };
}

/** The view with its board in the notation that this player sees. */
export function liveSeenBy(view: LiveView, player: Notation): LiveView {
  return { ...view, board: view.board && seenBy(view.board, player) };
}
