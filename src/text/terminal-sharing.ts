import type { SharedGame } from '../records/share-code.ts';
import { nameRules } from './classic.ts';
import { count } from './format.ts';

export const SHARE_TITLE = 'Share';
export const SHARE_NOTE = 'Select it with the mouse to copy it. It is printed again when you quit.';
export const FRIEND_TITLE = "A friend's code";
export const NO_GAME_TO_SHARE =
  'No finished game is saved. Finish one, or give a code to set for a friend: share 1234.';
export const RULES_NEED_A_SECRET = 'Those options are for a code that you set. Give the code too, such as: share 1234.';
export const NEXT_DAILY_IS_OUT = 'A new puzzle is out. Press N to play it, or S to share this result.';

export const titleReplay = (row: number): string => `Replay from guess ${row}`;
export const titleDaily = (date: string): string => `Daily puzzle, ${date}`;

export function describeSharing(code: string, game: SharedGame): string[] {
  const what = game.guesses.length > 0 ? 'opens this game, secret and all' : `plays your code (${nameRules(game)})`;
  return [`This short code ${what}, on the web page or with:`, `codebreaker open ${code}`];
}

export function describeStreak(days: number): string {
  return days > 0 ? `Streak: ${count(days, 'day')}.` : '';
}
