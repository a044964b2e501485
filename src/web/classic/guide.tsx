import type { VNode } from 'preact';
import { symbolOf } from '../../rules/code.ts';

/** The marks and the keys at a glance, where the window has room. The help page has all of it. */
export function Guide({ colors, hasNewGame }: { colors: number; hasNewGame: boolean }): VNode {
  const keys = [
    [`1–${symbolOf(colors)}`, 'place a color'],
    ['Enter', 'guess'],
    ['C', 'copy a row'],
    ['F', 'fill the row'],
    ['H', 'hold a peg'],
    ['X', 'cross out'],
    ['I', 'hint'],
    ...(hasNewGame ? [['N', 'new game']] : []),
  ];
  return (
    <section class="guide" aria-label="Quick guide">
      <h2>The marks</h2>
      <p>
        <span class="mark black" aria-hidden="true" />
        <span>
          <b>Black:</b> right color, right place
        </span>
      </p>
      <p>
        <span class="mark white" aria-hidden="true" />
        <span>
          <b>White:</b> right color, wrong place
        </span>
      </p>
      <h2>Keys</h2>
      <dl>
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
