import type { ComponentChildren, VNode } from 'preact';

/** Some keys, and what they do. A key is its symbol, or the message that names it. */
export type KeyRow = readonly [keys: readonly (string | (() => string))[], meaning: () => string];

interface Props {
  title: string;
  rows: readonly KeyRow[];
  children?: ComponentChildren;
}

/** Folded away, since most players have no keyboard. */
export function KeyTable({ title, rows, children }: Props): VNode {
  return (
    <details>
      <summary>{title}</summary>
      <table class="key-table" aria-label={title}>
        <tbody>
          {rows.map(([keys, meaning], row) => (
            <tr key={row}>
              <th scope="row">
                {keys.map((key, index) => (
                  <kbd key={index}>{typeof key === 'string' ? key : key()}</kbd>
                ))}
              </th>
              <td>{meaning()}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </details>
  );
}
