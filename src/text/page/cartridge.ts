// What the Cartridge's status line says of the news, with its tune.
import { isLost, type CartridgeScreen } from '../../games/cartridge/screen.ts';
import type { CartridgePlayEvent, CartridgeView } from '../../play/cartridge.ts';
import { titleGame } from '../cartridge-games.ts';
import * as text from '../cartridge.ts';
import { sentences } from '../format.ts';
import { modes } from '../messages/aloud.ts';
import { gameSelected } from '../messages/cartridge.ts';
import { status, type Status, type Tune } from './status.ts';

const TUNES: Partial<Record<CartridgePlayEvent['type'], Tune>> = { drafted: 'tick', answered: 'answer', moved: 'take' };

function tuneFor(event: CartridgePlayEvent, screen: CartridgeScreen): Tune {
  if (event.type !== 'ended') return TUNES[event.type] ?? 'switch';
  return isLost(screen) ? 'lose' : 'win';
}

export function tellCartridge({ news, screen, isReplay }: CartridgeView): Status {
  const prompt = text.promptCartridge(screen, { isReplay });
  if (news.kind === 'none') return status('', 'spoken');
  if (news.kind === 'opened') {
    const isOver = screen.phase === 'over';
    const told = isOver
      ? status(text.describeEnding(screen))
      : status(gameSelected({ title: titleGame(screen.game) }), 'spoken');
    return {
      ...told,
      aside: sentences(screen.kind === 'nim' && !isOver && text.describeStacks(screen), prompt, modes()),
    };
  }
  if (news.kind === 'refused') return status(text.explainCartridge(news.refusal, screen), 'refusal', 'refuse');
  const last = news.events.at(-1)!;
  const isOnScreen = ['drafted', 'selected', 'started'].includes(last.type);
  const message = status(
    text.announceCartridge(news.events, screen),
    isOnScreen ? 'spoken' : 'news',
    tuneFor(last, screen),
  );
  // Within a phase the keys stay the same, so only a new one is prompted.
  const isNewPhase = ['started', 'set-up', 'ended'].includes(last.type);
  return { ...message, aside: isNewPhase ? prompt : text.announceTurn(news.events, screen) };
}
