import type { TapStyle } from '../../../play/taps.ts';
import { settings } from '../../platform/settings.ts';

let isTouching = matchMedia('(pointer: coarse)').matches;

// Safari calls a finger's click a mouse's, but is right about its pointerdown.
addEventListener('pointerdown', ({ pointerType }) => (isTouching = pointerType !== 'mouse'), { capture: true });

/** How this click is meant, or without one, how the next is likely to be. A keyboard's click has a count of 0. */
export function tapStyle(click?: MouseEvent): TapStyle {
  if (settings.value.quickFill) return 'quick-fill';
  return isTouching && click?.detail !== 0 ? 'touch' : 'manual';
}
