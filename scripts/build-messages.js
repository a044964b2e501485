// Compiles each locales/en/AREA.json to src/text/messages/AREA.ts, with one typed function for each message.
// They are separate exports so that a bundle holds only the messages that it uses, and none of their keys.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { parse } from '@messageformat/parser';
import { LOCALES, readCatalog, readLanguages, usesIn } from './catalogs.js';

export { readCatalog };

const OUTPUT = 'src/text/messages';
const RUNTIME_NAMES = ['number', 'plural', 'select', 'en'];

function typeOf({ type, cases }) {
  if (type === 'argument') return 'string | number';
  if (type !== 'select') return 'number';
  return cases.some(({ key }) => key === 'true') ? 'boolean' : 'string';
}

function signatureOf(message) {
  const types = new Map();
  for (const use of usesIn(parse(message))) {
    // A plain use says the least about an argument's type.
    if (use.type !== 'argument' || !types.has(use.arg)) types.set(use.arg, typeOf(use));
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(values: { ${fields.join('; ')} }) => string` : '() => string';
}

function declareMessage(key, message, format) {
  if (!/^[a-z][a-zA-Z\d]*$/.test(key)) throw new Error('a key is a name in camelCase');
  if (RUNTIME_NAMES.includes(key)) throw new Error('the compiled code needs that name; choose another key');
  if (typeof message !== 'string') throw new Error('a message is one string');
  // Compiled alone, so that an error is known to be this message's.
  format.compile(message);
  return `/** ${message.replaceAll('*/', '* /')} */\nexport const ${key}: ${signatureOf(message)}`;
}

/** The compiler joins parts with `+`, which would add two numbers. So a message or case never starts with a bare argument. */
function startAsText(source) {
  const stringOrStart = /"(?:[^"\\]|\\.)*"|(=> |: )(?=d[.[])/g;
  return source.replace(stringOrStart, (match, start) => (start ? `${start}"" + ` : match));
}

/** A locale that is only a language takes the browser's region: Mexico writes 4.3, and Spain 4,3. */
const takesRegion = (locale) => locale !== 'en' && !locale.includes('-');

function localeSource(locale) {
  const regional = `globalThis.navigator?.languages?.find((tag) => /^${locale}-([a-z]{2}|\\d{3})$/i.test(tag)) ?? `;
  return (takesRegion(locale) ? regional : '') + JSON.stringify(locale);
}

/** The source of one area's module. A message that `translated` lacks stays in English, with English plurals. */
export function compileArea(messages, translated = {}, locale = 'en') {
  const format = new MessageFormat([...new Set(['en', locale])]);
  const declarations = Object.entries(messages).map(([key, message]) => {
    try {
      return declareMessage(key, message, format);
    } catch (cause) {
      throw new Error(`"${key}": ${cause.message}`, { cause });
    }
  });
  const inItsLanguage = ([key, message]) => [key, key in translated ? { [locale]: translated[key] } : { en: message }];
  const chosen = Object.fromEntries(Object.entries(messages).map(inItsLanguage));
  const [imports, table] = compileModule(format, chosen).split('\nexport default {');
  // The compiler writes one object, with each message's function on a line of its own, under its locale.
  const functions = [...table.matchAll(/^ {4}"?[\w-]+"?: (.*)$/gm)].map(([, source]) => startAsText(source));
  const exports = declarations.map((declaration, index) => `${declaration} = ${functions[index]};`);
  const source = `// @ts-nocheck\n// Made by scripts/build-messages.js.\n${imports}\n${exports.join('\n')}\n`;
  if (!takesRegion(locale)) return source;
  return `${source.replaceAll(`number("${locale}",`, 'number(LOCALE,')}import { LOCALE } from './language.ts';\n`;
}

/** The source of the module that says which language a build is in, and how that is written. */
export function compileLanguage(language, languages) {
  const { locale, direction, comma, sentenceGap, typed } = languages[language];
  const constants = {
    'LANGUAGE: string': language,
    'LANGUAGE_NAMES: Record<string, string>': Object.fromEntries(
      Object.entries(languages).map(([tag, { name }]) => [tag, name]),
    ),
    'DIRECTION: string': direction,
    'COMMA: string': comma,
    'SENTENCE_GAP: string': sentenceGap,
    "TYPED: { colors: Partial<Record<string, string[]>> } & Partial<Record<'black' | 'white' | 'twoBlack' | 'twoWhite' | 'none' | 'and', string[]>>":
      typed,
  };
  const exports = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  exports.push(`export const LOCALE: string = ${localeSource(locale)};`);
  return `// Made by scripts/build-messages.js.\n${exports.join('\n')}\n`;
}

export function buildMessages(locales = LOCALES, output = OUTPUT) {
  const sources = new Map([['language.ts', compileLanguage('en', readLanguages(locales))]]);
  for (const { area, messages } of readCatalog('en', locales)) {
    try {
      sources.set(`${area}.ts`, compileArea(messages));
    } catch (cause) {
      throw new Error(`${join(locales, 'en', `${area}.json`)}, ${cause.message}`, { cause });
    }
  }
  mkdirSync(output, { recursive: true });
  for (const name of readdirSync(output)) if (!sources.has(name)) rmSync(join(output, name));
  for (const [name, source] of sources) {
    const file = join(output, name);
    if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
  }
}

if (process.argv[1] === import.meta.filename) buildMessages();
