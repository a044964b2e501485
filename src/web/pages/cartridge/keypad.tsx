import type { VNode } from 'preact';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { keyboardSeat } from '../../../games/cartridge/shortcuts.ts';
import { KEYS, type Key, type Seat } from '../../../games/cartridge/types.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import { capitalize } from '../../../text/format.ts';
import { settings } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { STELLA_LABELS } from './keyboard.ts';
import './keypad.css';
import type { Send } from './use-cartridge.ts';
import type { Coach } from './use-coach.tsx';

const CAPTIONS: Partial<Record<Key, string>> = { '*': 'cursor', '#': 'enter' };
const PAD_KEYS = KEYS.filter((key) => key !== 'backspace');

function isAwaited(seat: Seat, { game, phase, turn }: CartridgeScreen): boolean {
  if (seat === 'right' && variantOf(game).players === 1) return false;
  return phase === 'over' || turn === seat;
}

interface Props {
  seat: Seat;
  screen: CartridgeScreen;
  send: Send;
  coach: Coach['action'];
  onUndo: (() => void) | null;
}

export function Keypad({ seat, screen, send, coach, onUndo }: Props): VNode {
  const press = (key: Key): void => send([{ type: 'key', seat, key }]);
  // A key means something new in each phase, and # does at each turn too: a double tap must not talk over an answer.
  const turnMeaning = [screen.phase, screen.turn, screen.kind === 'codebreaker' && screen.rows.length].join();
  const isTypingSecret = screen.kind === 'codebreaker' && screen.phase === 'setup';
  const isLit = isAwaited(seat, screen);
  const isNearest = keyboardSeat(screen) === seat;
  const isNimOn = screen.kind === 'nim' && screen.phase !== 'over';
  const isReady = isLit && isNimOn && (screen.phase === 'setup' ? screen.stacks.some(Boolean) : screen.chosen !== null);

  return (
    <section
      class={`keypad ${seat} ${isLit ? 'lit' : ''} ${isNearest ? 'nearest' : ''}`}
      aria-label={`${capitalize(seat)} keypad`}
      data-meaning={screen.phase}
    >
      <p class="keypad-name">
        <span class="lamp" />
        {capitalize(seat)}
        {isLit && <span class="visually-hidden"> keypad is awaited</span>}
      </p>
      {/* The guesser gets new buttons, so that no focus or pressed look is left on a digit of the secret. */}
      <div class="keys" key={String(isTypingSecret)}>
        {PAD_KEYS.map((key, index) => (
          <button
            key={key}
            class="pad-key"
            data-meaning={key === '#' ? turnMeaning : undefined}
            onClick={() => press(key)}
          >
            {key} {CAPTIONS[key] && <small>{CAPTIONS[key]}</small>}
            {settings.value.stellaKeys && <kbd aria-hidden="true">{STELLA_LABELS[seat][index]}</kbd>}
          </button>
        ))}
      </div>
      <div class="extra-keys">
        {isNearest && coach && (
          <button class={coach.label === 'Review' ? 'pad-key word ready' : 'pad-key word'} onClick={coach.run}>
            {coach.label}
          </button>
        )}
        <button class="pad-key" aria-label="Erase" title="Erase (Backspace)" onClick={() => press('backspace')}>
          <Icon name="erase" />
        </button>
        {isNearest && onUndo && (
          <button class="pad-key word" onClick={onUndo}>
            Undo
          </button>
        )}
        {isNimOn && (
          <button
            class={isReady ? 'pad-key word ready' : 'pad-key word'}
            data-meaning={turnMeaning}
            onClick={() => press('#')}
          >
            {screen.phase === 'setup' ? 'Start' : 'Take'}
          </button>
        )}
      </div>
    </section>
  );
}
