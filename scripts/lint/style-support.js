// Refuses CSS that is too new. ESLint's own rule goes by Baseline years, and not by a list of browsers.
import { lackedBy, mdn, ruleOf } from './too-new.js';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

/** MDN files a function under the type that it makes, at any depth. The shallowest of a name is the function itself. */
function findType(name, level = [types]) {
  const below = level.flatMap((type) => Object.entries(type).filter(([key]) => key !== '__compat'));
  if (below.length === 0) return undefined;
  const deeper = below.map(([, type]) => type);
  return below.find(([key]) => key === name)?.[1] ?? findType(name, deeper);
}

/** MDN files a shorthand's keywords under its parts. */
function findKeyword(property, keyword) {
  const parts = Object.keys(properties).filter((name) => name.startsWith(`${property}-`));
  const known = parts.flatMap((name) => properties[name][keyword] ?? []);
  return properties[property]?.[keyword] ?? known.find((feature) => !lackedBy(feature)) ?? known[0];
}

export const styleSupport = ruleOf((check, sourceCode) => {
  const within = (node, type) => sourceCode.getAncestors(node).findLast((ancestor) => ancestor.type === type);
  return {
    Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
    Feature: (node) => check(node, `(${node.name})`, atRules[within(node, 'Atrule').name]?.[node.name]),
    PseudoClassSelector: (node) => check(node, `:${node.name}`, selectors[node.name]),
    PseudoElementSelector: (node) => check(node, `::${node.name}`, selectors[node.name]),
    Declaration: (node) => check(node, node.property, properties[node.property]),
    'Declaration > Value > Identifier'(node) {
      const { property } = within(node, 'Declaration');
      check(node, `${property}: ${node.name}`, findKeyword(property, node.name));
    },
    // The value of a custom property is not parsed, so functions and units are found in the text.
    'Declaration > :matches(Value, Raw)'(node) {
      const text = sourceCode.getText(node);
      for (const name of text.match(/[a-z][a-z-]*(?=\()/g) ?? []) check(node, `${name}()`, findType(name));
      for (const [, unit] of text.matchAll(/(?<![#\w])[\d.]+([a-z]+)/g)) check(node, unit, types.length[unit]);
    },
  };
});
