/** An export, the deepest of our records, has seven levels. */
const MAX_LEVELS = 50;

/**
 * Whether JSON is safe to parse and to write again, judged from its text. Parsing takes far more memory for each
 * object or list than its two brackets do, and writing takes a stack frame for each level.
 */
export function isModestJson(text: string, mostParts: number): boolean {
  let [depth, parts, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && (++depth > MAX_LEVELS || ++parts > mostParts)) return false;
  }
  return true;
}
