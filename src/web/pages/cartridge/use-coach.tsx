import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import { numberStack, stacksAtTurn, typeCode } from '../../../games/cartridge/shortcuts.ts';
import { cartridgeHintRequest } from '../../../play/hint-request.ts';
import { sharedAddress, toShared } from '../../../play/shared-games.ts';
import type { NimMove } from '../../../rules/nim.ts';
import { HintCard } from '../../ui/coach/hint-card.tsx';
import { NimReview, NimTutor } from '../../ui/coach/nim-tutor.tsx';
import { useHints, type Hints } from '../../ui/coach/use-hints.ts';
import type { CartridgeController } from './use-cartridge.ts';

export interface Coach {
  readonly hints: Hints;
  /** What the coach's key does now: Hint in play, Review after a game, and otherwise nothing. */
  readonly action: { readonly label: 'Hint' | 'Review'; readonly run: () => void } | null;
  readonly card: VNode;
  readonly dialog: VNode | null;
}

export function useCoach({ session, screen, send, hush }: CartridgeController): Coach {
  const hints = useHints(session, cartridgeHintRequest(screen), hush);
  const [isNimOpen, setIsNimOpen] = useState(false);
  const variant = variantOf(screen.game);
  const logged = session.finished();
  const close = (): void => setIsNimOpen(false);

  function hint(): void {
    if (screen.kind !== 'nim') return hints.ask();
    // The position is the computer's to think about just now.
    if (session.computerInput()) return;
    session.markHelped();
    setIsNimOpen(true);
  }

  function review(): void {
    const shared = logged && toShared(logged);
    if (shared) location.hash = `#/${sharedAddress(shared)}`;
    else setIsNimOpen(true);
  }

  function nimDialog(): VNode | null {
    if (screen.kind !== 'nim' || variant.kind !== 'nim') return null;
    if (logged) return <NimReview logged={logged} onClose={close} />;
    const choose = ({ stack, take }: NimMove): void => {
      close();
      send(numberStack(stack, take, screen));
    };
    return <NimTutor stacks={stacksAtTurn(screen)} misere={variant.misere} onChoose={choose} onClose={close} />;
  }

  return {
    hints,
    action: logged ? { label: 'Review', run: review } : screen.phase === 'play' ? { label: 'Hint', run: hint } : null,
    card: <HintCard hints={hints} onUse={(code) => send(typeCode(code, screen))} />,
    dialog: isNimOpen ? nimDialog() : null,
  };
}
