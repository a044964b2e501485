import type { VNode } from 'preact';

/** Each row is the keys, separated by spaces, and what they do. */
export function KeyTable({ caption, rows }: { caption: string; rows: readonly (readonly [string, string])[] }): VNode {
  return (
    <table class="key-table">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([keys, meaning]) => (
          <tr key={keys}>
            <th scope="row">
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
