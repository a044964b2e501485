// Clues as they were read, and codes with the keys that type them.
import type { Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import { markStyleOf, type Notation } from '../../rules/notation.ts';
import { colorNames, describeAnswer, markCaseOf, markLetters, pegStyleOf } from '../format.ts';
import * as messages from '../messages/terminal-notation.ts';

/** `1122`, or `1122 (black, black, white, white)`. */
export function nameCode(code: Code, notation: Notation): string {
  return notation.pegs === 'digits' ? code : messages.codeAndColors({ code, colorNames: colorNames(code, notation) });
}

/** A lone `2B` or `-` has two meanings, so both counts are always given, and in any style but the usual, explained. */
export function repeatClues(clues: readonly Clue[], notation: Notation): string[] {
  return clues.map((clue, index) => {
    const read = { ...clue, number: index + 1, code: nameCode(clue.guess, notation) };
    if (clue.marks) return messages.clueRead({ ...read, answer: clue.marks });
    const say = markStyleOf(notation) === 'black-white' ? messages.clueRead : messages.clueReadAndExplained;
    return say({ ...read, answer: describeAnswer(clue, notation) });
  });
}

/** Digits are their own keys, so they need none. */
export function keysToType(guess: Code | null, notation: Notation): string {
  return guess && notation.pegs !== 'digits' ? messages.keysToType({ keys: guess }) : '';
}

/** What the terminal's sentences about marks need to know. */
export interface MarkWords {
  readonly style: string;
  readonly blackLetter: string;
  readonly whiteLetter: string;
  /** Plurals, such as `black marks` or `bulls`. */
  readonly blacks: string;
  readonly whites: string;
}

export function markWords(notation: Notation): MarkWords {
  const [blackLetter, whiteLetter] = markLetters(notation);
  const marks = markCaseOf(notation);
  const [blacks, whites] = [messages.blacks({ marks }), messages.whites({ marks })];
  return { style: pegStyleOf(notation), blackLetter, whiteLetter, blacks, whites };
}
