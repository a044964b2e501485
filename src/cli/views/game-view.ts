// What the full-screen games have in common.
import type { CartridgeSetup } from '../../play/cartridge.ts';
import type { ClassicSetup } from '../../play/classic.ts';
import type { CrackSetup } from '../../play/crack.ts';
import type { HintView } from '../../play/hints.ts';
import type { Sent } from '../../records/invitation.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { SharedGame } from '../../records/share-code.ts';
import type { Notation } from '../../rules/notation.ts';
import * as messages from '../../text/messages/terminal-coach.ts';
import { describeHintView } from '../../text/terminal/coach.ts';
import type { Message } from '../terminal/page.ts';

/** Scenes lead to one another in circles, so each knows the others only by this. */
export interface Navigation {
  classic(setup: ClassicSetup, title?: string): void;
  /** By default today's. */
  daily(date?: string): void;
  calendar(date: string, onChoose: (date: string) => void): void;
  cartridge(setup: CartridgeSetup): void;
  crack(setup: CrackSetup): void;
  review(game: SharedGame | LoggedGame): void;
  /** From this row, counted from 1. */
  replay(game: SharedGame, row: number): void;
  share(game: SharedGame): void;
  /** What a friend sent. */
  open(item: Sent): void;
  statistics(): void;
  /** The player's own pegs and marks: those of the command line, and under them those of the settings. */
  readonly notation: Notation;
}

/** What a key does. It may return a message of the scene's own, which shows until the next key. */
export type KeyAction = () => Message | void;

export const say = (text: string): Message => ({ text, tone: 'news' });
export const refuse = (text: string): Message => ({ text, tone: 'bad' });

const BAR_WIDTH = 20;

/** `progress` is from 0 to 1. Quick work never reports any, and gets no bar. */
export function thinkingBar(progress: number): string {
  const done = Math.round(progress * BAR_WIDTH);
  return progress > 0
    ? `${messages.thinking()} ${'█'.repeat(done)}${'░'.repeat(BAR_WIDTH - done)}`
    : messages.thinking();
}

export function hintMessage(hint: HintView, notation: Notation): Message {
  if (hint.isThinking) return { text: thinkingBar(hint.progress), tone: 'coach' };
  return { text: describeHintView(hint, notation), tone: hint.failure ? 'bad' : 'coach' };
}
