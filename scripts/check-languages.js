// Holds each translation against the English catalog. Usage: npm run languages -- [TAG...]
import { parse } from '@messageformat/parser';
import { isTranslated, readCatalog, readLanguages, usesIn } from './catalogs.js';

const COUNTS = Array.from({ length: 201 }, (_, count) => count);
const PLURAL_TYPES = { plural: 'cardinal', selectordinal: 'ordinal' };

const isNumeric = ({ type }) => type !== 'argument' && type !== 'select';
const tagsIn = (message) => [...new Set(message.match(/<[^>]*>/g))].sort().join(' ');

/** The arguments whose values appear in the text. `counted` is the one that `#` stands for. */
function shownIn(tokens, counted) {
  return tokens.flatMap((token) => {
    if (token.type === 'content') return [];
    if (!token.cases) return token.arg ?? counted;
    return token.cases.flatMap((option) => shownIn(option.tokens, token.type === 'select' ? counted : token.arg));
  });
}

/** As in `# pegs`, where the word's form hangs on the number. */
const countsAWord = (tokens) =>
  tokens.some(({ type }, index) => type === 'octothorpe' && /^\s\p{L}/u.test(tokens[index + 1]?.value ?? ''));

function pluralFaults({ type, arg, cases }, locale) {
  const rules = new Intl.PluralRules(locale, { type: PLURAL_TYPES[type] });
  const forms = new Map(cases.map(({ key, tokens }) => [key, tokens]));
  const named = [...forms.keys()].filter((key) => key !== 'other' && !key.startsWith('='));
  const unknown = named.filter((key) => !rules.resolvedOptions().pluralCategories.includes(key));
  if (unknown.length > 0) return unknown.map((key) => `the language has no plural form "${key}"`);
  if (named.length === 0 && !countsAWord(forms.get('other'))) return [];

  const counts = COUNTS.filter((count) => count > 0 && !forms.has(`=${count}`));
  const showsCount = (form) => shownIn(forms.get(form), arg).includes(arg);
  return [...new Set(counts.map((count) => rules.select(count)))].flatMap((form) => {
    if (!forms.has(form)) return `{${arg}} lacks the plural form "${form}"`;
    // Russian's "one" is for 21 too.
    const [, second] = counts.filter((count) => rules.select(count) === form);
    return second && showsCount('other') && !showsCount(form)
      ? `"${form}" of {${arg}} is for ${second} too: use #`
      : [];
  });
}

function useFaults(use, englishUses, locale) {
  const known = englishUses.filter(({ arg }) => arg === use.arg);
  if (known.length === 0) return [`there is no argument {${use.arg}}`];
  if (use.type === 'argument') return [];
  if (use.type === 'select') {
    const keys = known.flatMap(({ type, cases }) => (type === 'select' ? cases.map(({ key }) => key) : []));
    if (keys.length === 0) return [`{${use.arg}} is no choice in English`];
    return use.cases.flatMap(({ key }) => (keys.includes(key) ? [] : `{${use.arg}} has no case "${key}"`));
  }
  if (!known.some(isNumeric)) return [`{${use.arg}} may be text, so it cannot be counted`];
  if (use.type === 'function') return use.key === 'number' && !use.param ? [] : ['the only format is "number"'];
  return pluralFaults(use, locale);
}

/** What is wrong with one translated message. */
export function faultsIn(message, english, locale) {
  // The parser lets both pass, and the sentence would show its braces.
  if (message.split('{').length !== message.split('}').length) return ['its braces do not pair up'];
  if (/(?<!')'[{}#]/.test(message)) return [`a straight apostrophe quotes what follows it: write ’`];
  let tokens;
  try {
    tokens = parse(message);
  } catch (error) {
    return [error.message];
  }
  const [uses, englishTokens] = [usesIn(tokens), parse(english)];
  if (uses.some(({ cases }) => cases?.every(({ key }) => key !== 'other'))) return ['a choice lacks its "other"'];
  const dropped = shownIn(englishTokens).filter((arg) => !shownIn(tokens).includes(arg));
  return [
    ...new Set([
      ...uses.flatMap((use) => useFaults(use, usesIn(englishTokens), locale)),
      ...dropped.map((arg) => `{${arg}} is never shown`),
      ...(tagsIn(message) === tagsIn(english) ? [] : [`its tags must be those of English: ${tagsIn(english)}`]),
    ]),
  ];
}

/** A message that is missing is no fault: English stands in for it. */
export function checkLanguage(language, locales) {
  const byName = (catalog) =>
    new Map(
      catalog.flatMap(({ area, messages }) => Object.entries(messages).map(([key, text]) => [`${area}.${key}`, text])),
    );
  const english = byName(readCatalog('en', locales).filter(({ area }) => isTranslated(area)));
  const translated = byName(readCatalog(language, locales));
  const faults = [...translated].flatMap(([name, message]) => {
    const found = english.has(name) ? faultsIn(message, english.get(name), language) : ['the page has no such message'];
    return found.map((fault) => `${name}: ${fault}`);
  });
  return { faults, missing: [...english.keys()].filter((name) => !translated.has(name)) };
}

if (process.argv[1] === import.meta.filename) {
  const named = process.argv.slice(2);
  for (const language of named.length > 0 ? named : Object.keys(readLanguages()).slice(1)) {
    const { faults, missing } = checkLanguage(language);
    console.log(`${language}: ${faults.length} faults, ${missing.length} messages missing`);
    for (const line of [...faults, ...missing.map((name) => `${name} is missing`)]) console.log(`  ${line}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
