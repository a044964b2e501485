import MessageFormat from '@messageformat/core';
import { readCatalog, readLanguages } from '../../../scripts/catalogs.js';
import { vocabularyOf } from '../vocabulary.ts';

export const LANGUAGES = readLanguages();

/** A language's common messages, and the vocabulary in which its page reads what is typed. English needs none. */
export function speak(language) {
  const { messages } = readCatalog(language).find(({ area }) => area === 'common');
  const format = new MessageFormat(language);
  const common = Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, format.compile(text)]));
  return { common, vocabulary: language === 'en' ? undefined : vocabularyOf(common, LANGUAGES[language].typed) };
}
