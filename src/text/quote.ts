const SHOWN_LENGTH = 40;

/** Replaces control characters, so that a user's text cannot move a terminal's cursor or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');
}

/** A user's text, made short and safe enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
  return `"${printable(shown)}"`;
}
