import type { VNode } from 'preact';
import { MAX_STACK } from '../../../games/cartridge/matrix.ts';
import type { NimScreen } from '../../../games/cartridge/screen.ts';
import { numberStack } from '../../../games/cartridge/shortcuts.ts';
import type { NimMove } from '../../../rules/nim.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { chooseFromStack } from '../../../text/messages/game-page.ts';
import type { Send } from './keyboard.ts';

const sizeIn = (move: NimMove | null, stack: number): number => (move?.stack === stack ? move.take : 0);

function Stack({ screen, stack, send }: { screen: NimScreen; stack: number; send: Send }): VNode {
  const isSetup = screen.phase === 'setup';
  const showing = screen.stacks[stack - 1]!;
  const chosen = sizeIn(screen.chosen, stack);
  const held = showing + chosen;

  // Tapping the object that marks the present choice undoes it by one step.
  function numberFor(level: number): number {
    if (isSetup) return level === showing ? level - 1 : level;
    return chosen > 0 && level === showing + 1 ? chosen - 1 : held - level + 1;
  }

  function label(level: number): string {
    const objects = numberFor(level);
    return isSetup ? messages.setStack({ stack, objects }) : chooseFromStack({ stack, take: objects });
  }

  return (
    <div class="stack" role="group" aria-label={messages.stack({ stack })}>
      {Array.from({ length: isSetup ? MAX_STACK : held }, (_, index) => (
        <button
          key={index}
          class={index < showing ? 'object' : isSetup ? 'object vacant' : 'object chosen'}
          // The keypad is the way in for a keyboard; 36 more tab stops would only be in its way.
          tabIndex={-1}
          aria-label={label(index + 1)}
          onClick={() => send(numberStack(stack, numberFor(index + 1), screen))}
        />
      ))}
      {Array.from({ length: sizeIn(screen.lastMove, stack) }, (_, index) => (
        <span key={`${held} ${index}`} class="object taken" />
      ))}
      <span class={screen.cursor === stack ? 'stack-number on' : 'stack-number'} aria-hidden="true">
        {stack}
      </span>
    </div>
  );
}

/** Buttons, since objects can be tapped. */
export function NimStacks({ screen, send }: { screen: NimScreen; send: Send }): VNode {
  const hasComputerSetup = screen.stacks.length === 3;
  return (
    <div class="stacks" style={{ '--levels': hasComputerSetup ? 5 : MAX_STACK }}>
      {screen.stacks.map((_, index) => (
        <Stack key={index} screen={screen} stack={index + 1} send={send} />
      ))}
    </div>
  );
}
