import type { ClassicConfirmation, ClassicMode, ClassicPlayRefusal, ClassicView } from '../../play/classic.ts';
import type { DailyView } from '../../play/daily.ts';
import { countEmpty } from '../../rules/entry.ts';
import type { Notation } from '../../rules/notation.ts';
import { explainClassic } from '../classic.ts';
import { describeStreak, describeWait } from '../days.ts';
import { describeAnswer, pegStyleOf, sentences } from '../format.ts';
import { adversaryThinking } from '../messages/classic.ts';
import { refuseNoSuggestion } from '../messages/terminal-coach.ts';
import * as messages from '../messages/terminal-classic.ts';
import * as daily from '../messages/terminal-daily.ts';
import * as easyMessages from '../messages/terminal-easy.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { introduceRival } from './ending.ts';
import { helpAndQuit, type Help, type Legend } from './frame.ts';
import { markWords } from './notation.ts';

const colorKeys = (colors: number): string => (colors < 10 ? `1-${colors}` : '1-9, 0');

/** The daily code's view has the calendar too. */
type Shown = ClassicView & Partial<DailyView>;

const AFTER_GAME: Record<ClassicMode, () => string> = {
  free: messages.promptAfterFree,
  daily: messages.promptAfterDaily,
  friend: messages.promptAfterFriend,
  replay: messages.promptAfterReplay,
};

export function explainClassicKey(refusal: ClassicPlayRefusal, notation?: Notation): string {
  switch (refusal.code) {
    case 'only-one-game':
      return messages.onlyOneGame({ command: 'codebreaker classic' });
    case 'no-guess-to-use':
      return refuseNoSuggestion();
    default:
      return explainClassic(refusal, notation);
  }
}

export function askClassic(confirmation: ClassicConfirmation): string {
  if (confirmation.kind === 'lose-streak') return messages.askLoseStreak({ days: confirmation.days ?? 0 });
  return confirmation.kind === 'give-up' ? messages.askGiveUp() : messages.askGiveUpOther();
}

export const explainShareWhenOver = (): string => messages.shareWhenOver({ command: 'codebreaker share 1234' });

function promptAfterGame({ mode, otherDay, isEarlierDay, streak = null, minutesToNext }: Shown): string {
  if (otherDay === 'today') return isEarlierDay ? daily.promptAfterEarlier() : messages.promptNextDay();
  const prompt = otherDay ? messages.promptYesterdayAfter() : AFTER_GAME[mode]();
  if (minutesToNext === undefined) return prompt;
  return sentences(daily.standing({ streak: describeStreak(streak), next: describeWait(minutesToNext) }), prompt);
}

export function promptClassic(shown: Shown): string {
  const { status, entry, board, waiting, rows, notation } = shown.screen;
  if (status !== 'playing') return promptAfterGame(shown);
  if (waiting) return shown.failure ? messages.promptAskAgain() : adversaryThinking();
  const missing = countEmpty(entry);
  if (missing === board.pegs && shown.rival && rows.length === 0) return introduceRival(shown.rival);
  if (missing === board.pegs && shown.isLate) return daily.promptArchive();
  if (missing === board.pegs && shown.otherDay === 'today') return messages.promptOldDay();
  if (missing === board.pegs && shown.otherDay && rows.length === 0) return messages.promptYesterday();
  if (missing === 0) return messages.promptGuess();
  if (notation.pegs === 'digits') {
    const keys = board.colors < 10 ? colorKeys(board.colors) : '0-9';
    return messages.promptDigits({ digits: missing, isBegun: missing < board.pegs, keys });
  }
  return messages.promptColors({ colors: missing, isBegun: missing < board.pegs, keys: colorKeys(board.colors) });
}

const NEXT_GAME_KEYS: Record<ClassicMode, () => Legend> = {
  free: () => [
    ['N', frame.legendNewGame()],
    ['L', frame.legendLevel()],
  ],
  daily: () => [],
  friend: () => [],
  replay: () => [
    ['N', messages.legendAgain()],
    [keys.escape(), frame.legendBack()],
  ],
};

export function classicLegend({ screen: { status, board, limit, notation }, mode, isHelped, otherDay }: Shown): Legend {
  const notes: Legend = [
    ['H', messages.legendHold()],
    ['X', messages.legendCross()],
  ];
  const playing: Legend = [
    [board.colors < 10 ? colorKeys(board.colors) : '0-9', messages.legendColor({ style: pegStyleOf(notation) })],
    [keys.enter(), frame.legendGuess()],
    [keys.backspaceShort(), frame.legendErase()],
    ['←→', messages.legendHole()],
    ['↑↓', messages.legendPick()],
    ['F', messages.legendFill()],
    ['C', messages.legendCopy()],
    // The other day's key takes their room. The help still lists them.
    ...(otherDay ? [] : notes),
    ['I', frame.legendHint()],
    ...(isHelped ? [['U', frame.legendUndo()] as const] : []),
  ];
  const over: Legend = [
    ['I', frame.legendReview()],
    ['S', frame.legendShare()],
    ['P', frame.legendStatistics()],
  ];
  const scrolling: Legend = status !== 'playing' && limit > 12 ? [[keys.pageUpAndDown(), frame.legendScroll()]] : [];
  const calendar: Legend = mode === 'daily' ? [['D', daily.legendCalendar()]] : [];
  const next: Legend = otherDay ? [['N', messages.legendOtherDay({ day: otherDay })]] : NEXT_GAME_KEYS[mode]();
  return [...(status === 'playing' ? playing : over), ...next, ...calendar, ...scrolling, ...helpAndQuit()];
}

export function classicHelp({ mode, screen: { notation, easy } }: ClassicView): Help {
  const words = markWords(notation);
  return {
    title: messages.helpTitle(),
    rules: [
      messages.ruleGoal(words),
      easy ? easyMessages.ruleMarks() : messages.ruleMarks(words),
      easy
        ? easyMessages.ruleOneMark()
        : messages.ruleOneMark({ ...words, answer: describeAnswer({ black: 1, white: 1 }, notation) }),
      messages.ruleHelped(),
    ],
    keys: [
      ['1-9, 0', messages.helpDigits(words)],
      [keys.enter(), frame.legendGuess()],
      [`${keys.backspaceShort()}, ${keys.deleteShort()}`, messages.helpErase()],
      ['← →', messages.helpChooseHole()],
      ['↑ ↓', messages.helpSelectColor(words)],
      [keys.space(), messages.helpPutColor(words)],
      ['F', messages.helpFill()],
      ['X', messages.helpCross()],
      ['C', messages.helpCopy()],
      ['H', messages.helpHold()],
      [keys.pageUpAndDown(), messages.helpScroll()],
      ['I', frame.helpHint()],
      [keys.tab(), messages.helpSuggestion()],
      ['U', frame.helpUndo()],
      mode === 'daily' ? ['D', daily.helpCalendar()] : ['N, L', messages.helpNewAndLevel()],
      ['S, P', frame.helpShareAndStatistics()],
      ['Q', frame.helpQuit()],
    ],
  };
}
