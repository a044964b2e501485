import type { ComponentChildren, VNode } from 'preact';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { keyboardSeat } from '../../../games/cartridge/shortcuts.ts';
import { KEYS, type Key, type Seat } from '../../../games/cartridge/types.ts';
import { countEmpty } from '../../../rules/entry.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import * as game from '../../../text/messages/game-page.ts';
import { settings } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { stellaCap, type Send } from './keyboard.ts';
import './keypad.css';

const PAD_KEYS = KEYS.filter((key) => key !== 'backspace');

function isAwaited(seat: Seat, screen: CartridgeScreen): boolean {
  if (seat === 'right' && variantOf(screen.game).players === 1) return false;
  return screen.phase === 'over' || screen.turn === seat;
}

/** Whether # would enter something. */
function isReady(screen: CartridgeScreen): boolean {
  if (screen.kind === 'select' || screen.phase === 'over') return false;
  if (screen.kind === 'codebreaker') return countEmpty(screen.entry!) === 0;
  return screen.phase === 'setup' ? screen.stacks.some(Boolean) : screen.chosen !== null;
}

function captionEnter({ kind, phase }: CartridgeScreen): string {
  if (kind !== 'nim' || phase === 'over') return messages.enterKey();
  return phase === 'setup' ? messages.startKey() : messages.takeKey();
}

interface Props {
  seat: Seat;
  screen: CartridgeScreen;
  send: Send;
  /** More keys, which stand beside Erase on the pad that is in hand. */
  children: ComponentChildren;
}

export function Keypad({ seat, screen, send, children }: Props): VNode {
  const press = (key: Key): void => send([{ type: 'key', seat, key }]);
  // A key means something new in each phase, and # does at each turn too: a double tap must not talk over an answer.
  const turnMeaning = [screen.phase, screen.turn, screen.kind === 'codebreaker' && screen.rows.length].join();
  const isTypingSecret = screen.kind === 'codebreaker' && screen.phase === 'setup';
  const isLit = isAwaited(seat, screen);
  const isNearest = keyboardSeat(screen) === seat;
  const captions: Partial<Record<Key, string>> = { '*': messages.cursorKey(), '#': captionEnter(screen) };

  return (
    <section
      class={`keypad ${seat} ${isLit ? 'lit' : ''} ${isNearest ? 'nearest' : ''}`}
      aria-label={messages.keypad({ seat })}
      data-meaning={screen.phase}
    >
      <p class={variantOf(screen.game).players === 1 ? 'keypad-name alone' : 'keypad-name'}>
        <span class="lamp" />
        <span aria-hidden={isLit}>{messages.keypadName({ seat })}</span>
        {isLit && <span class="visually-hidden">{messages.keypadAwaited({ seat })}</span>}
      </p>
      {/* The guesser gets new buttons, so that no focus or pressed look is left on a digit of the secret. */}
      <div class="keys" key={String(isTypingSecret)}>
        {PAD_KEYS.map((key, index) => (
          <button
            key={key}
            class={key === '#' && isLit && isReady(screen) ? 'pad-key ready' : 'pad-key'}
            data-meaning={key === '#' ? turnMeaning : undefined}
            onClick={() => press(key)}
          >
            {key} {captions[key] && <small>{captions[key]}</small>}
            {settings.value.stellaKeys && <kbd aria-hidden="true">{stellaCap(seat, index)}</kbd>}
          </button>
        ))}
      </div>
      <div class="extra-keys">
        {isNearest && children}
        <button
          class="pad-key erase"
          aria-label={game.erase()}
          title={messages.eraseTip()}
          onClick={() => press('backspace')}
        >
          <Icon name="erase" />
        </button>
      </div>
    </section>
  );
}
