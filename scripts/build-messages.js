// Compiles each locales/en/AREA.json to src/text/messages/AREA.ts, with one typed function for each message.
// They are separate exports so that a bundle holds only the messages that it uses, and none of their keys.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { parse } from '@messageformat/parser';

const CATALOG = 'locales/en';
const OUTPUT = 'src/text/messages';
const RUNTIME_NAMES = ['number', 'plural', 'select', 'en'];

function typeOf({ type, cases }) {
  if (type === 'argument') return 'string | number';
  if (type !== 'select') return 'number';
  return cases.some(({ key }) => key === 'true') ? 'boolean' : 'string';
}

/** Every use of an argument, in the message itself and inside its plural and select cases. */
function usesIn(tokens) {
  return tokens
    .filter(({ arg }) => arg !== undefined)
    .flatMap((token) => [token, ...(token.cases ?? []).flatMap((option) => usesIn(option.tokens))]);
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

/** The source of one area's module. */
export function compileArea(messages, language = 'en') {
  const format = new MessageFormat(language);
  const declarations = Object.entries(messages).map(([key, message]) => {
    try {
      return declareMessage(key, message, format);
    } catch (cause) {
      throw new Error(`"${key}": ${cause.message}`, { cause });
    }
  });
  const [imports, table] = compileModule(format, messages).split('\nexport default {');
  // The compiler writes one object, with each message's function on a line of its own.
  const functions = [...table.matchAll(/^ {2}"?\w+"?: (.*?),?$/gm)].map(([, source]) => startAsText(source));
  const exports = declarations.map((declaration, index) => `${declaration} = ${functions[index]};`);
  return `// @ts-nocheck\n// Made by scripts/build-messages.js.\n${imports}\n${exports.join('\n')}\n`;
}

export function readCatalog() {
  return readdirSync(CATALOG).map((file) => ({
    area: basename(file, '.json'),
    messages: JSON.parse(readFileSync(join(CATALOG, file), 'utf8')),
  }));
}

export function buildMessages(catalog = CATALOG, output = OUTPUT) {
  mkdirSync(output, { recursive: true });
  const stale = new Set(readdirSync(output));
  for (const name of readdirSync(catalog)) {
    const file = join(output, `${basename(name, '.json')}.ts`);
    stale.delete(basename(file));
    try {
      const source = compileArea(JSON.parse(readFileSync(join(catalog, name), 'utf8')));
      if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
    } catch (cause) {
      throw new Error(`${join(catalog, name)}, ${cause.message}`, { cause });
    }
  }
  for (const file of stale) rmSync(join(output, file));
}

if (process.argv[1] === import.meta.filename) buildMessages();
