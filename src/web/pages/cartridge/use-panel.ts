import { useLayoutEffect, useState } from 'preact/hooks';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';

export type Panel = 'keys' | 'switches' | 'result';

const USUAL = { select: 'switches', setup: 'keys', play: 'keys', over: 'result' } as const;

/** What a phone shows under the television: what the phase calls for, unless the player has turned to another. */
export function usePanel(phase: CartridgeScreen['phase']): [Panel, (panel: Panel | null) => void] {
  const [chosen, turnTo] = useState<Panel | null>(null);
  useLayoutEffect(() => turnTo(null), [phase]);
  useLayoutEffect(() => {
    // The button that was pressed has gone with its panel. Only one that is showing takes the focus.
    if (chosen) document.querySelectorAll<HTMLElement>('.turns-panel').forEach((button) => button.focus());
  }, [chosen]);
  return [chosen ?? USUAL[phase], turnTo];
}
