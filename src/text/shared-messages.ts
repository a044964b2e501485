// The messages that a player sends. None names a color, and a secret travels only inside a share code.
import type { EndingView } from '../play/ending.ts';
import { notationOfGame } from '../play/seen-by.ts';
import { dailyNumber } from '../records/calendar.ts';
import { writeAddress, writeShortForm, type Sent } from '../records/invitation.ts';
import type { LoggedGame } from '../records/log.ts';
import { cluesOf, isSolved, type RoundRecord } from '../records/round-record.ts';
import type { SharedGame } from '../records/share-code.ts';
import { listMarks } from '../rules/marks.ts';
import { markStyleOf } from '../rules/notation.ts';
import type { Answer } from '../rules/score.ts';
import { nameBoard } from './classic.ts';
import { formatFigure, scoreOf } from './ending.ts';
import { markTitles, sentences, sequence } from './format.ts';
import { easyRule } from './messages/boards.ts';
import * as messages from './messages/sharing.ts';

/** Black and white discs each vanish on one background. These differ in shape as well as in color. */
const MARKS = { black: '🟩', white: '🟡', none: '➖' };

/** For a screen that has no room for emoji. */
export const NARROW_MARKS = { black: '●', white: '○', none: '·' };

/** Easy marks keep the order of their holes. The others come blacks first, filled out to `length`. */
export function drawMarks({ black, white, marks }: Answer, signs = NARROW_MARKS, length = 0): string {
  return listMarks(marks ?? ('B'.repeat(black) + 'W'.repeat(white)).padEnd(length, '-'))
    .map((mark) => ({ B: signs.black, W: signs.white, '-': signs.none })[mark])
    .join('');
}

/** The app's public address; null if a friend could not open a link to it; or `terminal`, which has none. */
export type Home = { readonly address: string | null } | 'terminal';

const addressOf = (home: Home): string | null => (home === 'terminal' ? null : home.address);

function nameGame({ date, game }: LoggedGame, { board, easy }: RoundRecord): string {
  if (game !== undefined) return messages.cartridgeName({ game });
  if (!date) return messages.classicName({ rules: sequence([nameBoard(board), easy && easyRule()]) });
  const number = dailyNumber(date);
  return number === null ? messages.dayName({ date }) : messages.dailyName({ number: String(number) });
}

function wayToOpen(item: Sent, home: Home): string[] {
  if (home === 'terminal') return [messages.howToRun(), `codebreaker open ${writeShortForm(item)}`];
  return home.address ? [`${home.address}#/${writeAddress(item)}`] : [messages.howToOpen(), writeShortForm(item)];
}

function describeSkill({ figures, logged }: EndingView): string[] {
  const figure = figures.find(({ name }) => name === 'accuracy');
  const accuracy = figure && formatFigure(figure);
  const days = (logged.date && figures.find(({ name }) => name === 'streak')?.value) || 0;
  if (!accuracy) return days > 1 ? [messages.daysInARow({ days })] : [];
  return [days > 1 ? messages.accuracyAndStreak({ accuracy, days }) : messages.accuracy({ accuracy })];
}

/** Everyone has a day's code already, so that needs no short code. */
function wayToPlay({ logged: { date }, challenge }: EndingView, home: Home, today: string): string[] {
  const address = addressOf(home);
  if (date) return address ? [`${address}#/daily${date === today ? '' : `?date=${date}`}`] : [];
  if (challenge) return [messages.trySame(), ...wayToOpen(challenge, home)];
  return address ? [address] : [];
}

/** What Share sends. Empty for Nim. */
export function resultMessage(ending: EndingView, home: Home, today: string, marks = MARKS): string[] {
  const { logged, game } = ending;
  if (!game) return [];
  const { board, limit, guesses } = game;
  const notation = notationOfGame(game);
  const [blackTitle, whiteTitle] = markTitles(notation);
  const score = { solved: isSolved(game), guesses: guesses.length, limit, helped: logged.helped };
  const rows = cluesOf(game).map((clue) => drawMarks(clue, marks, board.pegs));
  return [
    messages.result({ name: nameGame(logged, game), ...score }),
    ...describeSkill(ending),
    ...rows,
    game.easy || markStyleOf(notation) === 'black-white'
      ? messages.emojiKey(marks)
      : messages.namedEmojiKey({ ...marks, blackTitle, whiteTitle }),
    ...wayToPlay(ending, home, today),
  ];
}

function introduce(item: Sent, helped: boolean): string {
  if (item.kind === 'invitation') return item.rival ? messages.challenge(scoreOf(item.rival)) : messages.invitation();
  if (item.kind === 'duel') return sentences(messages.reply(scoreOf(item.reply)), messages.seeBoth());
  return sentences(messages.reply(scoreOf({ game: item.game, seconds: null, helped })), messages.seeGame());
}

/** An invitation, a challenge, or the reply to either. */
export function sentMessage(item: Sent, home: Home, { helped = false } = {}): string[] {
  return [introduce(item, helped), ...wayToOpen(item, home)];
}

/** Anyone's finished game, which opens as its review. */
export function reviewMessage(game: SharedGame, home: Home): string[] {
  return [messages.seeReview(), ...wayToOpen({ kind: 'finished', game }, home)];
}

/** Line mode's `result`, which scripts read. The marks get a key, since on a dark screen a filled disc is not black. */
export function dailyResultLines({ date = '', round, helped }: LoggedGame): string[] {
  if (!round) return [];
  const { board, guesses, limit } = round;
  const result = messages.dailyResult({ date, solved: isSolved(round), guesses: guesses.length, limit, helped });
  return [result, ...cluesOf(round).map((clue) => drawMarks(clue, NARROW_MARKS, board.pegs)), messages.marksKey()];
}
