// What the Cartridge's status line says of the news, with its tune.
import { isLost, type CartridgeScreen } from '../../../games/cartridge/screen.ts';
import type { CartridgePlayEvent, CartridgePlayRefusal, CartridgeView } from '../../../play/cartridge.ts';
import { titleGame } from '../../../text/cartridge-games.ts';
import * as text from '../../../text/cartridge.ts';
import { gameSelected } from '../../../text/messages/cartridge.ts';
import { playTune, type Tune } from '../../platform/sound.ts';
import { say, type Message } from '../../ui/status-line.tsx';

const TUNES: Partial<Record<CartridgePlayEvent['type'], Tune>> = { drafted: 'tick', answered: 'answer', moved: 'take' };

function tuneFor(event: CartridgePlayEvent, screen: CartridgeScreen): Tune {
  if (event.type !== 'ended') return TUNES[event.type] ?? 'switch';
  return isLost(screen) ? 'lose' : 'win';
}

function explain(refusal: CartridgePlayRefusal, { screen, isHelped }: CartridgeView): string {
  switch (refusal.code) {
    case 'not-helped':
    case 'nothing-to-undo':
      return text.explainNoUndo(isHelped);
    // The page offers a hint only in play, so it can be refused only while the computer is to move.
    case 'no-hint':
    case 'no-guess-to-use':
      return text.explainCartridge({ code: 'computers-turn' }, screen);
    default:
      return text.explainCartridge(refusal, screen);
  }
}

export function tellCartridge(view: CartridgeView): Message {
  const { news, screen } = view;
  if (news.kind === 'none') return say('', 'spoken');
  if (news.kind === 'opened') {
    if (screen.phase === 'over') return say(text.describeEnding(screen));
    return say(gameSelected({ title: titleGame(screen.game) }), 'spoken');
  }
  if (news.kind === 'refused') {
    playTune('refuse', 'square');
    return say(explain(news.refusal, view), 'refusal');
  }
  const last = news.events.at(-1)!;
  playTune(tuneFor(last, screen), 'square');
  const isOnScreen = ['drafted', 'selected', 'started'].includes(last.type);
  const message = say(text.announceCartridge(news.events, screen), isOnScreen ? 'spoken' : 'news');
  return { ...message, aside: text.announceTurn(news.events, screen) };
}
