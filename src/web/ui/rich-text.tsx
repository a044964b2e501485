import { h, type VNode } from 'preact';

const TAGGED = /<(a|b|small)>(.*?)<\/\1>/;

interface Props {
  /** A message of the catalog. Never pass one that holds a user's text, whose tags would be obeyed too. */
  text: string;
  /** Where its `<a>` leads. */
  href?: string;
}

/** A sentence with `<b>`, `<small>` or `<a>` in it, so that a translation can move them. Tags do not nest. */
export function RichText({ text, href }: Props): VNode {
  // Splitting keeps what the pattern captures: plain words, a tag's name, its words, and so on in threes.
  const parts = text.split(TAGGED);
  return (
    <>
      {parts.map((part, index) =>
        index % 3 === 0 ? part : index % 3 === 1 && h(part, part === 'a' ? { href } : null, parts[index + 1]),
      )}
    </>
  );
}
