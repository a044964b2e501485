import type { ClassicScreen } from '../../games/classic/screen.ts';
import { countEmpty } from '../../rules/entry.ts';
import { adversaryThinking } from '../messages/classic.ts';
import * as messages from '../messages/terminal-classic.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as keys from '../messages/terminal-keys.ts';
import { helpAndQuit, type Help, type Legend } from './frame.ts';

const colorKeys = (colors: number): string => (colors < 10 ? `1-${colors}` : '1-9, 0');

/** A free game leads on to others. The rest have one secret, which someone else chose. */
export type Occasion = 'free' | 'daily' | 'friend' | 'replay';

const AFTER_GAME: Record<Occasion, () => string> = {
  free: messages.promptAfterFree,
  daily: messages.promptAfterDaily,
  friend: messages.promptAfterFriend,
  replay: messages.promptAfterReplay,
};

export const explainOnlyOneGame = (): string => messages.onlyOneGame({ command: 'codebreaker classic' });
export const explainShareWhenOver = (): string => messages.shareWhenOver({ command: 'codebreaker share 1234' });

export function promptClassic({ status, entry, board, waiting }: ClassicScreen, occasion: Occasion): string {
  if (status !== 'playing') return AFTER_GAME[occasion]();
  if (waiting) return adversaryThinking();
  const missing = countEmpty(entry);
  if (missing === 0) return messages.promptGuess();
  return messages.promptColors({ colors: missing, isBegun: missing < board.pegs, keys: colorKeys(board.colors) });
}

const NEXT_GAME_KEYS: Record<Occasion, () => Legend> = {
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

export function classicLegend({ status, board, limit }: ClassicScreen, occasion: Occasion, isHelped: boolean): Legend {
  const playing: Legend = [
    [board.colors < 10 ? colorKeys(board.colors) : '0-9', messages.legendColor()],
    [keys.enter(), frame.legendGuess()],
    [keys.backspaceShort(), frame.legendErase()],
    ['←→', messages.legendHole()],
    ['↑↓', messages.legendPick()],
    ['F', messages.legendFill()],
    ['C', messages.legendCopy()],
    ['H', messages.legendHold()],
    ['X', messages.legendCross()],
    ['I', frame.legendHint()],
    ...(isHelped ? [['U', frame.legendUndo()] as const] : []),
  ];
  const over: Legend = [
    ['I', frame.legendReview()],
    ['S', frame.legendShare()],
    ['P', frame.legendStatistics()],
  ];
  const scrolling: Legend = status !== 'playing' && limit > 12 ? [[keys.pageUpAndDown(), frame.legendScroll()]] : [];
  return [...(status === 'playing' ? playing : over), ...NEXT_GAME_KEYS[occasion](), ...scrolling, ...helpAndQuit()];
}

export function classicHelp(): Help {
  return {
    title: messages.helpTitle(),
    rules: [messages.ruleGoal(), messages.ruleMarks(), messages.ruleOneMark(), messages.ruleHelped()],
    keys: [
      ['1-9, 0', messages.helpDigits()],
      [keys.enter(), frame.legendGuess()],
      [`${keys.backspaceShort()}, ${keys.deleteShort()}`, messages.helpErase()],
      ['← →', messages.helpChooseHole()],
      ['↑ ↓', messages.helpSelectColor()],
      [keys.space(), messages.helpPutColor()],
      ['F', messages.helpFill()],
      ['X', messages.helpCross()],
      ['C', messages.helpCopy()],
      ['H', messages.helpHold()],
      [keys.pageUpAndDown(), messages.helpScroll()],
      ['I', frame.helpHint()],
      [keys.tab(), messages.helpSuggestion()],
      ['U', frame.helpUndo()],
      ['N, L', messages.helpNewAndLevel()],
      ['S, P', frame.helpShareAndStatistics()],
      ['Q', frame.helpQuit()],
    ],
  };
}
