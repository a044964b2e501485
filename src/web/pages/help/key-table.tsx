import type { VNode } from 'preact';

/** Some keys, and what they do. A key is its symbol, or the message that names it. */
export type KeyRow = readonly [keys: readonly (string | (() => string))[], meaning: () => string];

export function KeyTable({ caption, rows }: { caption: string; rows: readonly KeyRow[] }): VNode {
  return (
    <table class="key-table">
      <caption>{caption}</caption>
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
  );
}
