// An ending and a duel in the terminal.
import type { DuelPlayer, DuelView } from '../../play/duel.ts';
import type { EndingView, Figure } from '../../play/ending.ts';
import type { Attempt } from '../../records/invitation.ts';
import { cluesOf } from '../../records/round-record.ts';
import type { Notation } from '../../rules/notation.ts';
import { explainVerdict, formatFigure, remarkOnEnding, scoreOf, titleDuel, whoPlayed } from '../ending.ts';
import { describeAnswer, sentences, sequence } from '../format.ts';
import * as ending from '../messages/ending.ts';
import * as messages from '../messages/terminal-ending.ts';
import * as keys from '../messages/terminal-keys.ts';
import { NARROW_MARKS, sentMessage } from '../shared-messages.ts';
import type { Legend } from './frame.ts';

export const introduceRival = (rival: Attempt): string => ending.rivalHeading(scoreOf(rival));

export function describeFigure(figure: Figure): string {
  const name = ending.figureName({ name: figure.name });
  return messages.figure({ name, figure: formatFigure(figure) ?? messages.missingFigure(figure) });
}

/** One line is all that there is, and the result beneath it has the number of guesses. */
export function summarizeEnding(view: EndingView): { figures: string[]; remark: string } {
  return {
    figures: view.figures.filter(({ name }) => name !== 'guesses').map(describeFigure),
    remark: view.duel ? titleDuel(view.duel, 'reply') : remarkOnEnding(view),
  };
}

/** The result for the friend who sent the code, or else a challenge. Empty if the game has neither. */
export function messageToFriend({
  reply,
  challenge,
  logged,
}: Pick<EndingView, 'reply' | 'challenge' | 'logged'>): string[] {
  const item = reply ?? challenge;
  return item ? sentMessage(item, 'terminal', logged) : [];
}

/** The same, with a line that says what to do with it. */
export function offerToFriend(view: Pick<EndingView, 'reply' | 'challenge' | 'logged'>): string[] {
  const lines = messageToFriend(view);
  return lines.length > 0 ? [view.reply ? messages.answerChallenge() : messages.passItOn(), ...lines] : [];
}

export function endingLegend({ reply, challenge, duel }: EndingView): Legend {
  const toFriend = reply ? messages.legendReply() : challenge && messages.legendChallenge(scoreOf(challenge.rival!));
  return [...(toFriend ? [['F', toFriend] as const] : []), ...(duel ? [['V', messages.legendCompare()] as const] : [])];
}

export function duelLegend({ status, own }: DuelView): Legend {
  if (status === 'reading') return [];
  if (status === 'covered')
    return [
      [keys.enter(), messages.legendUncover()],
      ['P', messages.legendPlayFirst()],
    ];
  return [['1 2', messages.legendReviewSides()], ...(own === 'reply' ? [['F', messages.legendReply()] as const] : [])];
}

export function describeVerdict(view: DuelView): string {
  const [first, second] = view.players;
  return sentences(titleDuel(view, view.own), explainVerdict(view, first!, second!));
}

export function describeKey({ duel }: DuelView): string {
  return messages.key({ digits: duel.challenge.game.secret, ...NARROW_MARKS });
}

export const namePlayer = (view: DuelView, { side }: DuelPlayer): string =>
  ending.player({ who: whoPlayed(view, side) });

const COLUMN_GAP = 4;

/** Both games as plain text, in two columns. */
export function duelLines(view: DuelView, notation: Notation): string[] {
  const [left = [], right = []] = view.players.map((player) => [
    namePlayer(view, player),
    ending.score(scoreOf(player)),
    sequence(player.figures.map(describeFigure)),
    ...cluesOf(player.game).map((clue, n) =>
      messages.row({ row: n + 1, guess: clue.guess, answer: describeAnswer(clue, notation) }),
    ),
  ]);
  const width = Math.max(...left.map(({ length }) => length)) + COLUMN_GAP;
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, n) =>
    ((left[n] ?? '').padEnd(width) + (right[n] ?? '')).trimEnd(),
  );
  return [describeVerdict(view), messages.secret({ digits: view.duel.challenge.game.secret }), '', ...rows];
}
