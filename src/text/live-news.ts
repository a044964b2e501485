// What just happened in a live match, and why something was refused.
import type { CartridgeRefusal } from '../games/cartridge/types.ts';
import { MAX_IDLE_DAYS } from '../games/match/absence.ts';
import type { MatchView } from '../games/match/types.ts';
import type { BadMatchCode } from '../play/live/match-code.ts';
import { isYourTurn } from '../play/live/standing.ts';
import type { TypedMoveRefusal } from '../play/live/typed-move.ts';
import type { LiveEvent, LiveRefusal, LiveView } from '../play/live/types.ts';
import { announceCartridge, describeStacks, explainCartridge } from './cartridge.ts';
import { announceClassic, describeLastGuess, explainClassic } from './classic.ts';
import { capitalize, colorNames, describeAnswer, formatDuration, quote, sentences, spellDigits } from './format.ts';
import { explainInput, type InputRefusal } from './input-refusals.ts';
import { about, describeScores, explainEnding, headline, nameAt } from './live.ts';
import * as cartridge from './messages/cartridge.ts';
import * as common from './messages/common.ts';
import * as messages from './messages/live.ts';

export function describeEnding(match: MatchView, { board }: LiveView): string {
  const isParty = match.game === 'party';
  const code = match.secret && (isParty ? colorNames(match.secret, board?.notation) : spellDigits(match.secret));
  const codeWas = code && messages.codeWas({ code });
  return sentences(headline(match), explainEnding(match), codeWas, !isParty && describeScores(match));
}

function describeGuess(match: MatchView, { board }: LiveView, guesser: ReturnType<typeof about>): string {
  if (board)
    return board.status === 'lost'
      ? messages.ownAnswer({ answer: describeAnswer(board.rows.at(-1)!, board.notation) })
      : describeLastGuess(board);
  const clue = match.rows.at(-1)!;
  const answer = describeAnswer(clue);
  const said = guesser.isYou
    ? messages.ownAnswer({ answer: capitalize(answer) })
    : messages.guessed({ name: guesser.name, digits: spellDigits(clue.guess), answer });
  return sentences(said, match.phase === 'play' && common.guessesLeft({ guesses: match.guesses! - match.rows.length }));
}

function describeEvent(event: LiveEvent, match: MatchView, view: LiveView): string {
  const { television, board } = view;
  const stacks = television?.kind === 'nim' && match.phase === 'play' && describeStacks(television);
  switch (event.type) {
    case 'keyed':
      return television ? announceCartridge([{ type: 'drafted' }], television) : '';
    case 'drafted':
      return board ? announceClassic([event], board) : '';
    case 'joined':
    case 'left':
    case 'returned':
    case 'hosts':
      return messages[event.type](about(match, event.seat));
    case 'asked-rematch':
      return messages.askedRematch(about(match, event.seat));
    case 'missed':
      return messages.missed(event);
    case 'began':
      return sentences(messages.began({ isParty: match.game === 'party', round: match.round }), stacks);
    case 'set-up':
      return stacks ? sentences(cartridge.stacksSet(), stacks) : cartridge.secretSet();
    case 'answered':
      return describeGuess(match, view, about(match, event.seat));
    case 'took': {
      const move = match.game === 'party' ? null : match.lastMove;
      return sentences(move && messages.took({ ...move, ...about(match, move.by) }), stacks);
    }
    case 'finished': {
      const player = match.game === 'party' ? match.players.find(({ seat }) => seat === event.seat) : undefined;
      return messages.solvedIt({ name: nameAt(match, event.seat), guesses: player?.marks.length ?? 0 });
    }
    case 'ended':
      return describeEnding(match, view);
  }
}

/** One announcement for the events that led to this view. */
export function announceLive(events: readonly LiveEvent[], view: LiveView): string {
  const { match } = view;
  const hasEnded = events.some(({ type }) => type === 'ended');
  // In a party the ending tells of the right guess, and of the code.
  const told = hasEnded && match?.game === 'party' ? events.filter(({ type }) => type === 'ended') : events;
  return match ? sentences(...told.map((event) => describeEvent(event, match, view))) : '';
}

/** For those who are not given the prompt: whether these events made it the reader's turn. */
export function announceTurn(events: readonly LiveEvent[], { match }: LiveView): string {
  const hasTurned = events.some(({ type }) => ['began', 'set-up', 'answered', 'took'].includes(type));
  return hasTurned && match?.game !== 'party' && match && isYourTurn(match) ? messages.yourTurn() : '';
}

export type Explainable = LiveRefusal | BadMatchCode | TypedMoveRefusal;

const PLAIN_REFUSALS: Partial<Record<Explainable['code'], () => string>> = {
  'no-connection': messages.refuseNoConnection,
  'no-server': messages.refuseNoServer,
  'server-away': messages.refuseServerAway,
  'too-fast': messages.refuseTooFast,
  'no-such-match': () => messages.refuseNoSuchMatch({ days: MAX_IDLE_DAYS }),
  'unreadable-match': messages.refuseUnreadable,
  'not-your-seat': messages.refuseNotYourSeat,
  'no-such-seat': messages.refuseNotYourSeat,
  'too-many-moves': messages.refuseTooManyMoves,
  'no-seat': messages.refuseNoSeat,
  'still-sending': messages.refuseStillSending,
  'too-few-players': messages.refuseTooFew,
  'not-started': messages.refuseNotStarted,
  'host-only': messages.refuseHostOnly,
  'game-not-over': messages.refuseNotOver,
  'game-over': messages.refuseGameOver,
  'other-round': messages.refuseGameOver,
  'wrong-move': messages.refuseWrongMove,
  'bad-stacks': messages.refuseBadSetup,
  'bad-setup': messages.refuseBadSetup,
  'bad-take': messages.refuseBadTake,
  'bad-digits': messages.refuseBadDigits,
  'time-is-up': messages.refuseTimeIsUp,
  'not-waiting': messages.refuseNotWaiting,
  'nobody-away': messages.refuseNobodyAway,
};

export function explainLive(refusal: Explainable, view?: LiveView): string {
  const { match, television, board } = view ?? {};
  if (refusal.code === 'bad-match-code') {
    return refusal.text.trim()
      ? messages.refuseBadMatchCode({ text: quote(refusal.text) })
      : messages.refuseNoMatchCode();
  }
  if (refusal.code === 'name-too-long') return messages.refuseLongName(refusal);
  if (refusal.code === 'match-full') return messages.refuseFull(refusal);
  if (refusal.code === 'no-such-stack') return messages.refuseNoSuchStack(refusal);
  if (refusal.code === 'too-soon') return messages.refuseTooSoon({ time: formatDuration(refusal.seconds * 1000) });
  if (refusal.code === 'not-your-turn' && match)
    return messages.refuseNotYourTurn({ name: nameAt(match, refusal.turn) });
  // What is left is a refusal of the game's own. Both games explain a wrong code alike.
  const own = television && explainCartridge(refusal as CartridgeRefusal, television);
  const notation = television ? ({ pegs: 'digits' } as const) : board?.notation;
  return (
    PLAIN_REFUSALS[refusal.code]?.() ??
    own ??
    explainClassic(refusal as Parameters<typeof explainClassic>[0], notation) ??
    explainInput(refusal as InputRefusal, notation) ??
    common.refuseBadMove()
  );
}
