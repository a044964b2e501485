// What only the terminal says of a live match.
import { variantOf } from '../../games/cartridge/matrix.ts';
import type { MatchView } from '../../games/match/types.ts';
import type { MatchInvitation } from '../../play/live/invitation.ts';
import { COMMANDS, inRankOrder, isAskedForRematch, isYourTurn, type Command } from '../../play/live/standing.ts';
import type { LiveView } from '../../play/live/types.ts';
import { describeStacks } from '../cartridge.ts';
import { describeAnswer, list, sentences, spellDigits } from '../format.ts';
import {
  describeAccuracy,
  describeConnection,
  describeStatus,
  explainLink,
  formatTimeLeft,
  labelAt,
  OPEN_TO_NETWORK,
  promptLive,
} from '../live.ts';
import { online } from '../messages/live.ts';
import * as keys from '../messages/terminal-keys.ts';
import * as messages from '../messages/terminal-live.ts';
import { helpAndQuit, type Legend } from './frame.ts';

/** What a player types beside the commands. They are the same in every language. */
export const LIVE_WORDS = ['look', 'review'] as const;

export const COMMAND_KEYS: Record<Command, string> = {
  start: 'S',
  next: 'N',
  rematch: 'M',
  resign: 'R',
  'time-out': 'T',
  'end-round': 'E',
};

const isNim = ({ game }: MatchView): boolean => game !== 'party' && variantOf(game).kind === 'nim';

/** Quoted, since a shell would take the link's # and ? for its own. */
export const commandFor = (link: string): string => `codebreaker live '${link}'`;

export function noteOnLink(invitation: MatchInvitation): string[] {
  return [explainLink(invitation), invitation.isLocalOnly ? OPEN_TO_NETWORK : ''].filter(Boolean);
}

export function describeInvitation(invitation: MatchInvitation): string[] {
  const fromTerminal = messages.fromTerminal({ command: commandFor(invitation.link) });
  return [messages.invitation(invitation), fromTerminal, ...noteOnLink(invitation)];
}

export function listWords(match: MatchView): string {
  return messages.words({ move: isNim(match) ? 'nim' : 'code', words: list([...LIVE_WORDS, ...COMMANDS], 'or') });
}

/** The usual prompt speaks of the keypad, which a line has no use for. */
export function promptLine(view: LiveView): string {
  const { match, commands, timeLeft } = view;
  if (!match || match.game === 'party' || !isYourTurn(match) || describeConnection(view)) {
    const words = commands.filter((command) => command !== 'resign' && command !== 'end-round');
    const time = timeLeft !== null && messages.timeLeft({ time: formatTimeLeft(timeLeft) });
    return sentences(promptLive(view), time, words.length > 0 && messages.mayType({ words: list(words, 'or') }));
  }
  const variant = variantOf(match.game);
  if (variant.kind === 'nim') return match.phase === 'setup' ? messages.promptStacks() : messages.promptTake();
  return messages.promptCode({
    isSecret: match.phase === 'setup',
    digits: variant.board.pegs,
    highest: variant.board.colors,
  });
}

/** A line for each player. */
export function listPlayers(match: MatchView, { accuracies }: LiveView): string[] {
  const facts = ({ seat, score, online: isOnline }: MatchView['players'][number]) =>
    ({ name: labelAt(match, seat), presence: online({ isOnline }), score }) as const;
  if (match.game !== 'party') return match.players.map((player) => messages.pairPlayer(facts(player)));
  return inRankOrder(match).map((player) => {
    const accuracy = describeAccuracy(accuracies.get(player.seat));
    const result = { rank: player.rank ?? 0, status: describeStatus(player), accuracy, hasAccuracy: accuracy !== '' };
    return messages.partyPlayer({ ...facts(player), ...result });
  });
}

/** The rows or the stacks, a line each. */
export function describeBoard({ phase, rows }: MatchView, { television, board }: LiveView): string[] {
  if (television?.kind === 'nim') return phase === 'play' ? [describeStacks(television)] : [];
  return rows.map((clue, index) =>
    messages.row({ row: index + 1, digits: spellDigits(clue.guess), answer: describeAnswer(clue, board?.notation) }),
  );
}

export const explainNoReview = ({ match }: LiveView): string =>
  match?.phase === 'setup' || match?.phase === 'play' ? messages.coachSilent() : messages.noReview();

export function liveLegend({ match, commands, finished }: LiveView): Legend {
  const game = { isNim: match !== null && isNim(match) };
  const typing: Legend = [
    ['0-9', messages.legendDigits()],
    [match?.game === 'party' ? '←→' : keys.space(), messages.legendCursor(game)],
    [keys.enter(), messages.legendEnter(game)],
    [keys.backspaceShort(), messages.legendErase()],
  ];
  const cases: Partial<Record<Command, string>> = {
    'time-out': 'timeOut',
    rematch: match && isAskedForRematch(match) ? 'accept' : 'rematch',
  };
  const label = (command: Command): string => messages.legendCommand({ command: cases[command] ?? command });
  return [
    ...(match && isYourTurn(match) ? typing : []),
    ...commands.map((command) => [COMMAND_KEYS[command], label(command)] as const),
    ...(finished ? [['I', messages.legendReview()] as const] : []),
    ['L', messages.legendInvite()],
    ...helpAndQuit(),
  ];
}
