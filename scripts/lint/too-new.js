// What one of our oldest browsers lacks, by MDN's browser-compat-data.
import { createRequire } from 'node:module';
import { OLDEST } from '../browsers.js';

const require = createRequire(import.meta.url);
export const mdn = require('@mdn/browser-compat-data');

const isPlain = (support) => !support.prefix && !support.alternative_name && !support.flags;
const { compare } = new Intl.Collator('en', { numeric: true });
const isBefore = (version, other) => compare(version, other) < 0;

function has(support, version) {
  const added = String(support.version_added).replace('≤', '');
  const isRemoved = support.version_removed && !isBefore(version, support.version_removed);
  return isPlain(support) && /^\d/.test(added) && !isBefore(version, added) && !isRemoved;
}

/** Such as `safari 16.4, firefox 121`. Empty if all have the feature, or if MDN does not know it. */
export function lackedBy(feature) {
  const { support } = feature?.__compat ?? {};
  return OLDEST.filter(({ mdn, version }) => support?.[mdn] && ![support[mdn]].flat().some((it) => has(it, version)))
    .map(({ mdn, version }) => `${mdn} ${version}`)
    .join(', ');
}

/**
 * An ESLint rule, whose option lists the features to allow. A CSS property is allowed with all its values.
 * `visitors` calls `check` for each feature that it meets.
 */
export const ruleOf = (visitors) => ({
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: { tooNew: '{{name}} is missing in {{browsers}}. See "Browsers" in docs/web.md.' },
  },
  create(context) {
    const [allowed = []] = context.options;
    function check(node, name, feature) {
      const browsers = allowed.some((it) => name === it || name.startsWith(`${it}: `)) ? '' : lackedBy(feature);
      if (browsers) context.report({ loc: node.loc, messageId: 'tooNew', data: { name, browsers } });
    }
    return visitors(check, context.sourceCode);
  },
});
