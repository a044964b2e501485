// A match's id, which is short enough to read aloud.
import { tidy } from '../../rules/typed-text.ts';

/** No vowels, so that an id spells no word, and none of 0, 1 and L, which are misread. */
export const ID_SYMBOLS = 'BCDFGHJKMNPQRSTVWXYZ23456789';
export const ID_LENGTH = 6;

const SHAPE = new RegExp(`^[\\dA-Z]{${ID_LENGTH}}$`);

/** The id in any spelling, or null. One with a symbol that no id has is still an id, which no match will have. */
export function readMatchId(text: string): string | null {
  if (SHAPE.test(text)) return text;
  const tidied = tidy(text);
  const id = tidied.ok ? tidied.value.replace(/[\s\p{Pd}._]/gu, '').toUpperCase() : '';
  return SHAPE.test(id) ? id : null;
}
