// Reads locales/: a folder for each language, with its facts in language.json and a file of messages for each area.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const LOCALES = 'locales';
const FACTS = 'language.json';

function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new Error(`${file}, ${cause.message}`, { cause });
  }
}

export function readCatalog(language = 'en', locales = LOCALES) {
  return readdirSync(join(locales, language))
    .filter((file) => file !== FACTS)
    .map((file) => ({ area: basename(file, '.json'), messages: readJson(join(locales, language, file)) }));
}

/** The facts of each language by its tag, English first. A folder without them is no language yet. */
export function readLanguages(locales = LOCALES) {
  const tags = new Set(['en', ...readdirSync(locales)].filter((tag) => existsSync(join(locales, tag, FACTS))));
  return Object.fromEntries([...tags].map((tag) => [tag, readJson(join(locales, tag, FACTS))]));
}

/** The terminal and the server speak only English. */
export const isTranslated = (area) => !area.startsWith('terminal-') && area !== 'server';

/** Every use of an argument, in a parsed message and inside its plural and select cases. */
export function usesIn(tokens) {
  return tokens
    .filter(({ arg }) => arg !== undefined)
    .flatMap((token) => [token, ...(token.cases ?? []).flatMap((option) => usesIn(option.tokens))]);
}
