// How text falls into a terminal's cells. Our own words take one for each character, but a player's name may not.

/** Chinese, Japanese and Korean, and emoji but for flags, which are two letters of one cell each. */
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]|(?!\p{RI})\p{Emoji_Presentation}/u;
/** Terminals disagree on the width of what these join or restyle, and agree on its parts. */
const JOINERS = /\p{Join_Control}|\p{Variation_Selector}|\p{Emoji_Modifier}/gu;
/** A character, with the accents and vowel signs that are drawn on it. */
const CHARACTER = /.[\p{Mn}\p{Me}]*/gsu;

export const isWide = (cell: string): boolean => WIDE.test(cell);

/** What each cell holds. The one that a wide character's right half covers is empty. */
export function cellsOf(text: string): string[] {
  const characters = text.replace(JOINERS, '').match(CHARACTER) ?? [];
  if (!WIDE.test(text)) return characters;
  return characters.flatMap((character) => (isWide(character) ? [character, ''] : character));
}

/** As much of the text as fits in so many cells. */
export function cut(text: string, width: number): string {
  const cells = cellsOf(text);
  return cells.slice(0, Math.max(0, cells[width] === '' ? width - 1 : width)).join('');
}
