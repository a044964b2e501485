/** What a terminal can show. */
export interface Look {
  readonly colors: 0 | 16 | 256;
  readonly isUnicode: boolean;
}

/** `colorDepth` is in bits, as Node reports it for a terminal. */
export function detectLook(env: NodeJS.ProcessEnv, colorDepth: number, platform: string): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    colors: env.NO_COLOR || colorDepth < 4 ? 0 : colorDepth < 8 ? 16 : 256,
    // A Windows console takes Unicode and sets no locale.
    isUnicode: locale ? /utf-?8/i.test(locale) : platform === 'win32',
  };
}

/** Whether shapes can be painted with colored half blocks. */
export function isRich({ colors, isUnicode }: Look): boolean {
  return colors === 256 && isUnicode;
}

/** Every glyph that a view may draw beyond Latin text, each followed by its ASCII stand-in. */
const GLYPH_PAIRS =
  '╭+ ╮+ ╰+ ╯+ ─- │| ┃| ▬= ▄# ▀# █# ░: ●* ○o ▁_ ▂_ ▃= ▅= ▆# ▇# ·. ▸> ◂< ▲^ ▼v ←< →> ↑^ ↓v ×x ✓+ ↔~ ≈~';
const ASCII_FOR = new Map(GLYPH_PAIRS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** For one of `cellsOf`. Never a control character, whatever a player has pasted. */
export function glyphFor(cell: string, { isUnicode }: Look): string {
  if (/^[ -~]$/.test(cell)) return cell;
  if (!isUnicode) return ASCII_FOR.get(cell) ?? '?';
  return /^[\p{C}\p{Z}\p{Mn}\p{Me}]/u.test(cell) ? '?' : cell;
}
