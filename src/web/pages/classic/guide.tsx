import type { VNode } from 'preact';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { describeTwists } from '../../../text/classic.ts';

/** The marks and the keys at a glance, where the window has room. The help page has all of it. */
export function Guide({ screen, hasNewGame }: { screen: ClassicScreen; hasNewGame: boolean }): VNode {
  const { colors } = screen.board;
  const twists = describeTwists(screen).join(' ');
  const keys = [
    [colors < 10 ? `1–${colors}` : '0–9', 'place a color'],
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
      {twists && <h2>This game</h2>}
      {twists && <p>{twists}</p>}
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
