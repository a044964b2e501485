// What the Cartridge fetches when a dialog or a review is first opened.
import { sharedAddress, toShared } from '../../../play/shared-games.ts';
import type { LoggedGame } from '../../../records/log.ts';

export { NimReview, NimTutor } from '../../ui/coach/nim-tutor.tsx';
export { Chooser } from './chooser.tsx';

export function goToReview(logged: LoggedGame): void {
  const shared = toShared(logged);
  if (shared) location.hash = `#/${sharedAddress(shared)}`;
}
