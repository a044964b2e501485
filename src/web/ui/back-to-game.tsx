import type { VNode } from 'preact';
import { findSave } from '../../play/saves/games-under-way.ts';
import { stateOf } from '../../records/saves.ts';
import * as messages from '../../text/messages/app.ts';
import { resumeLink, type WayBack } from '../platform/address.ts';
import { platform } from '../platform/platform.ts';
import { Icon } from './icon.tsx';

/** False once the next game has taken a finished one's place, here or in another tab. */
export function isStillThere({ ending }: WayBack): boolean {
  // A live match has no save, and is there to go back to whichever game is on.
  if (!ending?.saveName) return true;
  const save = findSave(platform.store, ending.saveName);
  return save !== null && stateOf(save).endedAt === ending.endedAt;
}

/** For the top of a page that may have been opened from a game. */
export function BackToGame({ wayBack }: { wayBack: WayBack | null }): VNode | null {
  if (!wayBack || !isStillThere(wayBack)) return null;
  return (
    <a class="button primary way-back" {...resumeLink(wayBack.href)}>
      <Icon name="back" /> {messages.backToGame()}
    </a>
  );
}
