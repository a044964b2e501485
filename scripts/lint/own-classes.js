// A page's styles stay loaded after it is left, so a class that two pages each style for themselves mixes the two.
import { findAll, parse } from '@eslint/css-tree';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const isClass = (part) => part?.type === 'ClassSelector';

/** The class that a selector begins with, unless more narrows it: `open` in `.open a`, but not in `.open:hover`. */
const leadingClass = ([first, second]) =>
  isClass(first) && (!second || second.type === 'Combinator') ? first.name : undefined;

/** The classes that narrow another: `open` in `.panel.open`. */
const statesIn = (parts) => parts.filter((part, at) => isClass(part) && isClass(parts[at - 1])).map(({ name }) => name);

const partsOf = (selector) => selector.children.toArray();
const allOfType = (sheet, type) => findAll(sheet, (node) => node.type === type);

/** A sheet's classes: those that are a rule's whole selector, and its states, which may be inside `:has()` too. */
function classesIn(text) {
  const sheet = parse(text, { parseValue: false });
  const selectors = allOfType(sheet, 'Rule').flatMap(({ prelude }) => prelude.children?.toArray().map(partsOf) ?? []);
  return {
    owned: selectors.filter((parts) => parts.length === 1).map(leadingClass),
    states: allOfType(sheet, 'Selector').map(partsOf).flatMap(statesIn),
  };
}

// Each file is compared with all the others. The key is the text, so that an editor's linter sees changes.
const parsed = new Map();

function readSheets(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.css'));
  return files.map((file) => {
    const text = readFileSync(join(folder, file), 'utf8');
    if (!parsed.has(text)) parsed.set(text, classesIn(text));
    return { file, page: dirname(file), ...parsed.get(text) };
  });
}

/** An ESLint rule. `folder` holds a folder for each page, and `borrowers` show other pages' screens, states and all. */
export const ownClasses = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', properties: { folder: { type: 'string' }, borrowers: { type: 'array' } } }],
    messages: {
      shared: '{{file}} styles .{{name}} too. Rename one, or move the class to web/ui/.',
      state: '{{file}} uses .{{name}} for a state. Rename one, or begin this selector with a class of its own page.',
    },
  },
  create(context) {
    const [{ folder, borrowers = [] }] = context.options;
    const pages = resolve(context.cwd, folder);
    const ownPage = dirname(relative(pages, context.filename));
    const others = readSheets(pages).filter(({ page }) => page !== ownPage);
    return {
      'Rule > SelectorList > Selector'({ children, loc }) {
        const name = leadingClass(children);
        if (!name) return;
        const owner = children.length === 1 && others.find(({ owned }) => owned.includes(name));
        const user = others.find(({ page, states }) => !borrowers.includes(page) && states.includes(name));
        if (owner) context.report({ loc, messageId: 'shared', data: { name, file: owner.file } });
        if (user) context.report({ loc, messageId: 'state', data: { name, file: user.file } });
      },
    };
  },
};
