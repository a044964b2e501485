import type { VNode } from 'preact';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { flip } from '../../../games/cartridge/shortcuts.ts';
import type { CartridgeInput } from '../../../games/cartridge/types.ts';
import { settings } from '../../platform/settings.ts';
import './console-panel.css';
import type { Send } from './use-cartridge.ts';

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
    { label: 'TV Type', shortcut: 'T', input: flip('tv', screen), positions: ['Color', 'B-W'], isDown: tv === 'bw' },
    {
      label: 'Left Difficulty',
      shortcut: 'V',
      input: flip('left', screen),
      positions,
      isDown: difficulty.left === 'b',
    },
    {
      label: 'Right Difficulty',
      shortcut: 'B',
      input: flip('right', screen),
      positions,
      isDown: difficulty.right === 'b',
    },
    { label: 'Game Select', shortcut: 'G', input: { type: 'select' } },
    { label: 'Game Reset', shortcut: 'R', input: { type: 'reset' } },
  ];
}

export function ConsolePanel({ screen, send }: { screen: CartridgeScreen; send: Send }): VNode {
  const modifier = settings.value.stellaKeys ? 'Shift+' : '';
  return (
    <section class="console" aria-label="Console">
      {leversOf(screen).map(({ label, shortcut, input, positions, isDown }) => (
        <button
          key={label}
          class={`lever ${positions ? '' : 'spring'} ${isDown ? 'down' : ''} ${input.type === 'reset' && screen.kind === 'select' ? 'awaited' : ''}`}
          aria-label={positions ? `${label}: ${positions[Number(isDown)]}` : label}
          aria-keyshortcuts={modifier + shortcut}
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
          <kbd>{modifier + shortcut}</kbd>
        </button>
      ))}
    </section>
  );
}
