import { useEffect, useMemo, useState } from 'preact/hooks';
import { isLost, type CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { CartridgeEvent, CartridgeInput } from '../../../games/cartridge/types.ts';
import { COMPUTER_PAUSE_MS, openCartridge, type CartridgeSession } from '../../../play/cartridge-session.ts';
import { titleGame } from '../../../text/cartridge-games.ts';
import {
  announceCartridge,
  announceTurn,
  describeEnding,
  explainCartridge,
  explainNoUndo,
} from '../../../text/cartridge.ts';
import { undone } from '../../../text/messages/cartridge.ts';
import { platform } from '../../platform/platform.ts';
import { settings } from '../../platform/settings.ts';
import { playTune, type Tune } from '../../platform/sound.ts';
import { useSession } from '../../platform/use-session.ts';
import { say, type Message } from '../../ui/status-line.tsx';
import type { CartridgeAddress } from './address.ts';

export type Send = (inputs: readonly CartridgeInput[]) => void;

export interface CartridgeController {
  readonly session: CartridgeSession;
  readonly screen: CartridgeScreen;
  readonly message: Message;
  readonly send: Send;
  readonly undo: () => void;
  /** Clears the message, so that an old refusal does not stand over what follows. */
  readonly hush: () => void;
}

const TUNES: Partial<Record<CartridgeEvent['type'], Tune>> = { drafted: 'tick', answered: 'answer', moved: 'take' };

function tuneFor(event: CartridgeEvent, screen: CartridgeScreen): Tune {
  if (event.type !== 'ended') return TUNES[event.type] ?? 'switch';
  return isLost(screen) ? 'lose' : 'win';
}

function greeting(screen: CartridgeScreen): Message {
  return screen.phase === 'over' ? say(describeEnding(screen)) : say(`${titleGame(screen.game)}.`, 'spoken');
}

/** Ties a saved console to the page. Every change makes a new message, which is what redraws it. */
export function useCartridge({ saveName, options }: CartridgeAddress): CartridgeController {
  const session = useMemo(() => openCartridge(platform, saveName, options), []);
  const [message, setMessage] = useState(() => greeting(session.screen()));

  const send: Send = (inputs) => {
    const sent = session.send(inputs);
    const screen = session.screen();
    if (!sent.ok) {
      setMessage(say(explainCartridge(sent.error, screen), 'refusal'));
      return playTune('refuse', 'square');
    }
    const last = sent.value.at(-1);
    if (!last) return;
    const isOnScreen = ['drafted', 'selected', 'started'].includes(last.type);
    const news = say(announceCartridge(sent.value, screen), isOnScreen ? 'spoken' : 'news');
    setMessage({ ...news, aside: announceTurn(sent.value, screen) });
    playTune(tuneFor(last, screen), 'square');
  };

  function undo(): void {
    if (!session.canUndo()) return setMessage(say(explainNoUndo(session.isHelped()), 'refusal'));
    session.undo();
    setMessage(say(undone()));
  }

  useSession(session, saveName, () => setMessage(greeting(session.screen())));

  const isComputersTurn = session.computerInput() !== null;
  useEffect(() => {
    if (!isComputersTurn) return undefined;
    const pause = setTimeout(() => {
      // Asked again, since the difficulty switch may have moved meanwhile.
      const input = session.computerInput();
      if (input) send([input]);
    }, COMPUTER_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [isComputersTurn]);

  return {
    session,
    screen: session.screen({ maskSecret: settings.value.maskSecret }),
    message,
    send,
    undo,
    hush: () => setMessage(say('', 'spoken')),
  };
}
