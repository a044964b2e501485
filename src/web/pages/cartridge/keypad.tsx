import type { VNode } from 'preact';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { keyboardSeat } from '../../../games/cartridge/shortcuts.ts';
import { KEYS, type Key, type Seat } from '../../../games/cartridge/types.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import * as game from '../../../text/messages/game-page.ts';
import { settings } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { STELLA_LABELS, type Send } from './keyboard.ts';
import './keypad.css';

const CAPTIONS: Partial<Record<Key, () => string>> = { '*': messages.cursorKey, '#': messages.enterKey };
const PAD_KEYS = KEYS.filter((key) => key !== 'backspace');

function isAwaited(seat: Seat, screen: CartridgeScreen): boolean {
  if (seat === 'right' && variantOf(screen.game).players === 1) return false;
  return screen.phase === 'over' || screen.turn === seat;
}

interface Props {
  seat: Seat;
  screen: CartridgeScreen;
  send: Send;
  onCoach: (() => void) | null;
  /** Hint means something new at each step, so that a double tap gives away only one. */
  hintStep: string | undefined;
  onUndo: (() => void) | null;
}

export function Keypad({ seat, screen, send, onCoach, hintStep, onUndo }: Props): VNode {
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
      aria-label={messages.keypad({ seat })}
      data-meaning={screen.phase}
    >
      <p class="keypad-name">
        <span class="lamp" />
        <span aria-hidden={isLit}>{messages.keypadName({ seat })}</span>
        {isLit && <span class="visually-hidden">{messages.keypadAwaited({ seat })}</span>}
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
            {key} {CAPTIONS[key] && <small>{CAPTIONS[key]()}</small>}
            {settings.value.stellaKeys && <kbd aria-hidden="true">{STELLA_LABELS[seat][index]}</kbd>}
          </button>
        ))}
      </div>
      <div class="extra-keys">
        {isNearest && onCoach && (
          <button
            class={screen.phase === 'over' ? 'pad-key word ready' : 'pad-key word'}
            data-meaning={hintStep}
            onClick={onCoach}
          >
            {screen.phase === 'over' ? game.review() : game.hint()}
          </button>
        )}
        <button
          class="pad-key"
          aria-label={game.erase()}
          title={messages.eraseTip()}
          onClick={() => press('backspace')}
        >
          <Icon name="erase" />
        </button>
        {isNearest && onUndo && (
          <button class="pad-key word" onClick={onUndo}>
            {game.undo()}
          </button>
        )}
        {isNimOn && (
          <button
            class={isReady ? 'pad-key word ready' : 'pad-key word'}
            data-meaning={turnMeaning}
            onClick={() => press('#')}
          >
            {screen.phase === 'setup' ? messages.start() : messages.take()}
          </button>
        )}
      </div>
    </section>
  );
}
