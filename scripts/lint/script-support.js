// Refuses a built-in, a DOM API, an element or an attribute that is too new. The published plugins cannot tell whose
// method is called, or miss static ones such as URL.canParse.
import { lackedBy, mdn, ruleOf } from './too-new.js';

const { builtins } = mdn.javascript;
export const OWNERS = {
  ...mdn.api,
  ...builtins,
  ...builtins.Intl,
  ...mdn.webassembly.api,
  WebAssembly: mdn.webassembly.api,
};

/** Asking for a type is slow, so that is done only for these names. */
const SUSPECTS = new Set(
  [OWNERS, ...Object.values(OWNERS)]
    .flatMap(Object.entries)
    .filter(([, feature]) => lackedBy(feature))
    .map(([name]) => name.replace(/_static$/, '')),
);

/** The names under which MDN may file the members of one of TypeScript's types. */
const ownersNamed = (name) => [
  name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, ''),
  ...(/^(Big)?(Int|Uint|Float)\d/.test(name) ? ['TypedArray'] : []),
];

function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.getSymbol()?.name ?? '', ...bases.flatMap(namesOf)];
}

export const scriptSupport = ruleOf((check, { parserServices: services, scopeManager }) => {
  const checker = services.program.getTypeChecker();
  const isLibrary = (declaration) => /node_modules\/(typescript|@types)\//.test(declaration.getSourceFile().fileName);

  function checkGlobal(node) {
    check(node, node.name, builtins[node.name] ?? mdn.api[node.name] ?? mdn.api.Window[node.name]);
  }

  function checkMember(object, node) {
    const { name } = node;
    if (!SUSPECTS.has(name)) return;
    const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
    if (!type.getProperty(name)?.declarations?.some(isLibrary)) return;
    const owners = [object.name ?? '', ...namesOf(type)].flatMap(ownersNamed);
    if (owners.includes('globalThis')) return checkGlobal(node);
    for (const owner of owners) {
      const feature = OWNERS[owner]?.[name] ?? OWNERS[owner]?.[`${name}_static`];
      if (feature) return check(node, `${owner}.${name}`, feature);
    }
  }

  return {
    Program() {
      const { through, variables } = scopeManager.globalScope;
      const references = [...through, ...variables.flatMap((variable) => variable.references)];
      for (const { identifier, isValueReference } of references) if (isValueReference) checkGlobal(identifier);
    },
    'MemberExpression[computed=false]': (node) => checkMember(node.object, node.property),
    'ObjectPattern > Property[computed=false]': (node) => checkMember(node.parent.parent.init ?? node.parent, node.key),
    'JSXOpeningElement[name.name=/^[a-z]/]'({ name: tag, attributes }) {
      const element = mdn.html.elements[tag.name];
      check(tag, `<${tag.name}>`, element);
      for (const { name: attribute } of attributes.filter(({ name }) => name?.type === 'JSXIdentifier')) {
        const name = attribute.name.toLowerCase();
        check(attribute, name, element?.[name] ?? mdn.html.global_attributes[name]);
      }
    },
  };
});
