// What line mode says of its own words.
import { NO_HINT_NOW } from './terminal-coach.ts';
import * as cartridge from './messages/cartridge.ts';
import * as common from './messages/common.ts';

export const WORD_REFUSALS = {
  'no-hint': NO_HINT_NOW,
  'not-helped': common.refuseUnhelpedUndo(),
  'nothing-to-undo': cartridge.refuseNothingToUndo(),
  'not-over': 'That word is for a finished game.',
  'not-for-nim': 'That word is not for Nim. Type review.',
};

export const CLASSIC_WORDS = 'Type one guess a line. For help, type hint.';
export const AFTER_GAME_WORDS =
  'Type codes 1 for the codes left after guess 1, replay 2 to play from guess 2, or share.';
export const OFFER_REVIEW = 'Type review or share.';
export const NOW_HELPED = 'The game now counts as helped, and you can type undo.';

export const explainRowNumber = (word: string, rows: number): string =>
  rows === 0 ? 'There is no row yet.' : `Give a row from 1 to ${rows}, such as ${word} 1.`;
