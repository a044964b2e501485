import { fail, ok, type Result } from '../rules/result.ts';

export interface JsonLimits {
  /** Objects and lists. Parsing takes far more memory for each than its two brackets do. */
  readonly parts: number;
  /** Writing JSON takes a stack frame for each level, so limit them in what will be written again. */
  readonly levels?: number;
}

/** Judged from the text alone, before any memory is spent on it. */
export function isWithinLimits(text: string, limits: JsonLimits): boolean {
  const { parts: maxParts, levels: maxLevels = Infinity } = limits;
  let [level, parts, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '}' || character === ']') level--;
    else if ((character === '{' || character === '[') && (++level > maxLevels || ++parts > maxParts)) return false;
  }
  return true;
}

/** Reads JSON from outside that may be long: records, strategies, checkpoints and a match server's answers. */
export function parseJson(text: string, limits: JsonLimits): Result<unknown, 'tooComplex' | 'notJson'> {
  if (!isWithinLimits(text, limits)) return fail('tooComplex');
  try {
    return ok(JSON.parse(text));
  } catch {
    return fail('notJson');
  }
}
