// Reads colors and marks as they are typed in the page's language. English names are read too, if they are whole.
import { COLOR_IDS, type ColorId } from '../rules/notation.ts';
import { splitWords, type Typing, type Vocabulary } from '../rules/parse-code.ts';
import { markCaseOf } from './format.ts';
import { blackLetter, colorName, whiteLetter } from './messages/common.ts';
import { LANGUAGE, TYPED } from './messages/language.ts';

/** People leave accents out. Composing again keeps a Korean syllable in one piece. */
const plain = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
const plainName = (name: string): string => splitWords(plain(name)).join(' ');

/** Matches any of these words, and a longer one before its own beginning. */
function anyOf(words: readonly string[]): string {
  const escaped = words.map((word) =>
    word.replace(/[^\p{L}\d ]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`),
  );
  return escaped.sort((a, b) => b.length - a.length).join('|') || '(?!)';
}

/** Japanese and Korean say `black 1, white 2`. */
const countsFirst = (words: string): string =>
  /^(black|white).*\d$/.test(words) ? words.replace(/(black|white)\s*(\d+)/g, ' $2 $1 ').trim() : words;

/** Arabic has one word for two blacks, which may follow a 2 all the same. */
const countPairs = (words: string): string =>
  words.replace(/(?:\b2\s*)?two(Black|White)/g, (_, kind: string) => `2 ${kind.toLowerCase()}`);

const NAMES = { colorName, blackLetter, whiteLetter };

export function vocabularyOf(names: typeof NAMES, typed: typeof TYPED): Vocabulary {
  const allNames = new Map(
    COLOR_IDS.map((id) => [id, [names.colorName({ color: id }), ...(typed.colors[id] ?? [])].map(plainName)]),
  );
  const namesOf = (id: ColorId): string[] => allNames.get(id)!;
  const anyName = anyOf(COLOR_IDS.flatMap(namesOf));
  // A name may have a space in it, and Chinese or Japanese names have none between them.
  const wordOrNames = new RegExp(`((?:${anyName})+)(?!\\S)|\\S+`, 'gu');
  const oneName = new RegExp(anyName, 'gu');
  const kinds = new Map(
    (['and', 'none', 'white', 'black', 'twoWhite', 'twoBlack'] as const).flatMap((kind) =>
      (typed[kind] ?? []).map((word) => [plain(word), kind] as const),
    ),
  );
  const markWord = new RegExp(`(?<![a-z])(?:${anyOf([...kinds.keys()])})(?![a-z])`, 'gu');

  /** `1H2B` as `1 black 2 white`, if all its letters are those that stand over this style's counts. */
  function lettersInEnglish(text: string, marks: string): string | null {
    const [black, white] = [names.blackLetter, names.whiteLetter].map((letter) => plain(letter({ marks })));
    const letters = text.match(/\p{L}/gu);
    if (!letters?.every((letter) => letter === black || letter === white)) return null;
    return text.replace(/\p{L}/gu, (letter) => (letter === black ? ' black ' : ' white '));
  }

  return {
    splitWords: (text) =>
      [...plainName(text).matchAll(wordOrNames)].flatMap(([word, run]) => run?.match(oneName) ?? word),

    colorsCalled(word, ids) {
      const named = COLOR_IDS.filter((id) => namesOf(id).includes(word));
      const begun = COLOR_IDS.filter((id) => namesOf(id).some((name) => name.startsWith(word)));
      const meant = [named, begun].find(({ length }) => length > 0) ?? [word];
      return ids.filter((id) => meant.includes(id));
    },

    marksInEnglish(tidied, style) {
      const text = plain(tidied).replace(/[・、]/g, ',');
      // B is the white mark in Spanish, French and Japanese.
      const styles = [markCaseOf({ marks: style }), 'black', 'bulls'];
      const words =
        styles.map((marks) => lettersInEnglish(text, marks)).find(Boolean) ??
        text.replace(markWord, (word) => ` ${kinds.get(word)} `);
      return countsFirst(countPairs(words).trim());
    },
  };
}

export const VOCABULARY = LANGUAGE === 'en' ? undefined : vocabularyOf(NAMES, TYPED);

/** For what a player types. An address or a file is always in English. */
export const asTyped = (notation: Typing): Typing => ({ ...notation, vocabulary: VOCABULARY });
