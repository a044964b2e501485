// The app, built with a mark after every word of the catalog. A word without one then came from somewhere else.
// The mark has no width and allows no break, so this build also serves to check layout and accessibility.
import { spelling, test as base } from './support.ts';

/** U+2060 WORD JOINER. */
export const MARK = '\u2060';

/** Runs in the page. The words of lists and dates come from the browser, which translates them itself. */
function markIntl(mark) {
  const marked = (text) => text.replace(/[a-z]+/gi, (word) => word + mark);
  Intl.ListFormat.prototype.format = function (items) {
    return this.formatToParts(items)
      .map(({ type, value }) => (type === 'literal' ? marked(value) : value))
      .join('');
  };
  const { get } = Object.getOwnPropertyDescriptor(Intl.DateTimeFormat.prototype, 'format');
  Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', {
    get() {
      return (date) => marked(get.call(this)(date));
    },
  });
}

/** A test whose page is the marked app, which `serve-marked.ts` has built. */
export const test = base.extend({
  baseURL: process.env.MARKED_URL,
  page: async ({ page }, use) => {
    await page.addInitScript(markIntl, MARK);
    // Either spelling reaches a state, so that a plain word is reported instead of being waited for.
    spelling.patternOf = (words) => words.replace(/[a-z]/gi, `$&${MARK}?`);
    await use(page);
    spelling.patternOf = null;
  },
});

/** Runs in the page. Everything that is shown or spoken, or would be on a screen of another size. */
export function readTexts() {
  const ATTRIBUTES = /^(title|alt|label|placeholder|aria-(label|description|roledescription|valuetext))$/;
  // A language's name is in that language.
  return [...document.querySelectorAll('title, body *:not(option[lang])')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...[...element.attributes].filter(({ name }) => ATTRIBUTES.test(name)).map(({ value }) => value),
    ...['::before', '::after'].flatMap((part) => getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []),
    ...(element.matches('textarea') ? [element.value] : []),
  ]);
}

const LINK_OR_CODE = /http\S+|\b[\dA-Z]{3,4}(-[\dA-Z]+)+|\b(sent|day|time|beat|vs)=\S+/g;

/** A single letter is a symbol, such as a key or the x of 4x6. So are links and short codes. */
export function withPlainWords(texts, allowed = []) {
  const wordsOf = (text) => text.replace(LINK_OR_CODE, '').match(/[a-z]{2,}(?![a-z\u2060])/gi) ?? [];
  return [...new Set(texts)].filter((text) => wordsOf(text).some((word) => !allowed.includes(word)));
}
