import { numberStack, typeCode } from '../../../games/cartridge/shortcuts.ts';
import type { CartridgeInput } from '../../../games/cartridge/types.ts';
import type { CartridgeSession } from '../../../play/cartridge-session.ts';
import { cartridgeHintRequest } from '../../../play/hint-request.ts';
import { toShared } from '../../../play/shared-games.ts';
import { undone } from '../../../text/messages/cartridge.ts';
import { explainNoUndo } from '../../../text/cartridge.ts';
import * as messages from '../../../text/messages/terminal-coach.ts';
import { createHints } from '../coach/hints.ts';
import type { Message } from '../../terminal/page.ts';
import type { Places } from '../../terminal/places.ts';
import { createTutor, type Tutor } from './tutor.ts';

interface Front {
  send(inputs: readonly CartridgeInput[]): void;
  say(message: Message | null): void;
}

export interface CartridgeCoach {
  readonly commands: readonly (readonly [key: string, action: () => void])[];
  readonly shown: Tutor['shown'];
}

/** The keys that reach the coach: hints in Codebreaker, the tutor in Nim, and the review of either. */
export function createCartridgeCoach(session: CartridgeSession, places: Places, front: Front): CartridgeCoach {
  const hints = createHints(session, () => cartridgeHintRequest(session.screen()));
  const tutor = createTutor(session, () => session.screen());
  const refuse = (reason: string): void => front.say({ text: reason, tone: 'bad' });

  function consult(): void {
    const finished = session.finished();
    if (finished) places.review(finished);
    else if (hints.next() || tutor.open()) front.say(null);
    else refuse(messages.refuseHintNow());
  }

  function takeSuggestion(): void {
    const screen = session.screen();
    const [guess, move] = [hints.shown()?.guess, tutor.shown()?.advice?.moves[0]];
    if (screen.kind === 'nim' && move) return front.send(numberStack(move.stack, move.take, screen));
    if (!guess) return refuse(messages.refuseNoSuggestion());
    front.send(typeCode(guess, screen));
  }

  function undo(): void {
    if (!session.canUndo()) return refuse(explainNoUndo(session.isHelped()));
    session.undo();
    front.say({ text: undone(), tone: 'news' });
  }

  function share(): void {
    const finished = session.finished();
    const shared = finished && toShared(finished);
    if (shared) places.share(shared);
    else refuse(messages.refuseShare());
  }

  return {
    shown: () => tutor.shown() ?? hints.shown(),
    commands: [
      ['i', consult],
      ['tab', takeSuggestion],
      ['u', undo],
      ['s', share],
      ['escape', () => [hints, tutor].forEach((helper) => helper.close())],
    ],
  };
}
