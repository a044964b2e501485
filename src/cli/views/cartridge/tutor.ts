import type { NimAdvice } from '../../../coach/types.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { stacksAtTurn } from '../../../games/cartridge/shortcuts.ts';
import type { Session } from '../../../play/saved-game.ts';
import { describeNimAdvice } from '../../../text/coach-nim.ts';
import { describeThinking, tutorLegend } from '../../../text/terminal/coach.ts';
import { sentences } from '../../../text/format.ts';
import type { ShownHint } from '../coach/hints.ts';
import { startJob } from '../coach/jobs.ts';
import type { InputOf } from '../coach/tasks.ts';

export interface Tutor {
  /** False unless a player's Nim move is awaited. */
  open(): boolean;
  shown(): (ShownHint & { readonly advice?: NimAdvice }) | null;
  close(): void;
}

/** The stacks as the turn began, if a player's Nim move is awaited. */
export function nimQuestion(screen: CartridgeScreen): InputOf<'tutorNim'> | null {
  const variant = variantOf(screen.game);
  if (screen.kind !== 'nim' || variant.kind !== 'nim' || screen.phase !== 'play') return null;
  if (variant.players === 1 && screen.turn === 'right') return null;
  return { stacks: stacksAtTurn(screen), misere: variant.misere };
}

/** The tutor speaks of one turn, and leaves when that is played. */
export function createTutor(session: Session, screen: () => CartridgeScreen): Tutor {
  let asked: { readonly key: string; advice?: NimAdvice } | null = null;
  const keyNow = (): string => JSON.stringify(nimQuestion(screen()));
  return {
    open() {
      const question = nimQuestion(screen());
      if (!question) return false;
      if (asked?.key === keyNow() && session.isHelped()) return true;
      session.markHelped();
      const fresh: typeof asked = (asked = { key: keyNow() });
      startJob('tutorNim', question, (advice) => (fresh.advice = advice));
      return true;
    },
    shown() {
      if (asked?.key !== keyNow() || !session.isHelped()) return (asked = null);
      const { advice } = asked;
      // The panel has room for one reason, which is the second sentence.
      const text = advice ? sentences(...describeNimAdvice(advice).toSpliced(1, 1)) : describeThinking(0);
      return { message: { text, tone: 'coach' }, legend: tutorLegend(advice?.winning ?? false), advice };
    },
    close: () => void (asked = null),
  };
}
