import type { VNode } from 'preact';
import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { pegStyleOf } from '../../../text/format.ts';
import * as messages from '../../../text/messages/guide-keys.ts';

export function GuideKeys({ screen, hasNewGame }: { screen: ClassicScreen; hasNewGame: boolean }): VNode {
  const { colors } = screen.board;
  const keys = [
    [colors < 10 ? `1–${colors}` : '0–9', messages.keyPlace({ style: pegStyleOf(screen.notation) })],
    [messages.enterKey(), messages.keyGuess()],
    [messages.backspaceKey(), messages.keyErase()],
    ['C', messages.keyCopy()],
    ['F', messages.keyFill()],
    ['H', messages.keyHold()],
    ['X', messages.keyCross()],
    ['I', messages.keyHint()],
    ...(hasNewGame ? [['N', messages.keyNewGame()]] : []),
  ];
  return (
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
  );
}
