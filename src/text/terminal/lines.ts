// What line mode says of its own words.
import { SWITCH_WORDS } from '../../games/cartridge/line-input.ts';
import { paletteOf, symbolOf } from '../../rules/code.ts';
import type { Board } from '../../rules/board.ts';
import type { Notation } from '../../rules/notation.ts';
import { colorName, list, sequence } from '../format.ts';
import * as messages from '../messages/terminal-lines.ts';
import { markWords } from './notation.ts';

export const COACH_WORDS = ['hint', 'why', 'undo', 'review', 'codes', 'replay', 'share'] as const;
export const CRACK_WORDS = ['edit', 'remove', 'undo', 'secret', 'new'] as const;

type Word = (typeof COACH_WORDS | typeof CRACK_WORDS)[number];

/** A player types these in every language, so the messages take them as arguments. */
const WORDS = Object.fromEntries([...COACH_WORDS, ...CRACK_WORDS].map((word) => [word, word])) as Record<Word, string>;

export const WORD_REFUSALS = {
  'not-over': messages.refuseNotOver,
  'no-why': () => messages.refuseNoWhy(WORDS),
  'not-for-nim': () => messages.refuseNotForNim(WORDS),
};

export const classicWords = (): string => messages.classicWords(WORDS);
export const cartridgeWords = (): string =>
  messages.cartridgeWords({ ...WORDS, switchWords: list([...SWITCH_WORDS.keys()], 'or') });
export const crackWords = (notation: Notation): string => messages.crackWords({ ...WORDS, ...markWords(notation) });
export const fixWords = (): string => messages.fixWords(WORDS);
export const reviewWords = (): string => messages.reviewWords(WORDS);
export const offerReview = (): string => messages.offerReview(WORDS);
export const offerWhy = (): string => messages.offerWhy(WORDS);
export const nowHelped = (): string => messages.nowHelped(WORDS);

export const explainRowNumber = (word: string, rows: number): string => messages.refuseRowNumber({ word, rows });

/** `Colors: 1 black, 2 white.` Digits need no key. */
export function listColorKeys(board: Board, notation: Notation): string {
  if (notation.pegs === 'digits') return '';
  const keys = paletteOf(board).map((color) =>
    messages.colorKey({ digit: symbolOf(color), colorName: colorName(color, notation) }),
  );
  return messages.colorKeys({ colorKeys: sequence(keys) });
}
