import type { ComponentChildren, VNode } from 'preact';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { flip } from '../../../games/cartridge/shortcuts.ts';
import type { CartridgeInput } from '../../../games/cartridge/types.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { settings } from '../../platform/settings.ts';
import './console-panel.css';
import type { Send } from './keyboard.ts';

interface Lever {
  readonly label: string;
  readonly shortcut: string;
  readonly input: CartridgeInput;
  /** The upper and the lower position. A lever without them springs back. */
  readonly positions?: readonly [string, string];
  readonly isDown?: boolean;
}

function leversOf(screen: CartridgeScreen): Lever[] {
  const { tv, difficulty } = screen;
  const positions = ['A', 'B'] as const;
  return [
    {
      label: messages.tvType(),
      shortcut: 'T',
      input: flip('tv', screen),
      positions: [messages.tvColor(), messages.tvBlackAndWhite()],
      isDown: tv === 'bw',
    },
    {
      label: messages.leftDifficulty(),
      shortcut: 'V',
      input: flip('left', screen),
      positions,
      isDown: difficulty.left === 'b',
    },
    {
      label: messages.rightDifficulty(),
      shortcut: 'B',
      input: flip('right', screen),
      positions,
      isDown: difficulty.right === 'b',
    },
    { label: messages.gameSelect(), shortcut: 'G', input: { type: 'select' } },
    { label: messages.gameReset(), shortcut: 'R', input: { type: 'reset' } },
  ];
}

interface Props {
  screen: CartridgeScreen;
  send: Send;
  children: ComponentChildren;
}

export function ConsolePanel({ screen, send, children }: Props): VNode {
  const needsShift = settings.value.stellaKeys;
  return (
    <section class="console" aria-label={messages.console()}>
      {leversOf(screen).map(({ label, shortcut, input, positions, isDown }) => (
        <button
          key={label}
          class={`lever ${positions ? '' : 'spring'} ${isDown ? 'down' : ''} ${input.type === 'reset' && screen.kind === 'select' ? 'awaited' : ''}`}
          aria-label={positions ? messages.leverAt({ lever: label, position: positions[isDown ? 1 : 0] }) : label}
          aria-keyshortcuts={needsShift ? `Shift+${shortcut}` : shortcut}
          onClick={() => send([input])}
        >
          <span class="lever-label">{label}</span>
          <span class="lever-slot" />
          {positions && (
            <span class="lever-positions">
              <span>{positions[0]}</span>
              <span>{positions[1]}</span>
            </span>
          )}
          <kbd>{needsShift ? messages.withShift({ key: shortcut }) : shortcut}</kbd>
        </button>
      ))}
      {children}
    </section>
  );
}
