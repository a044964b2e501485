import { playLine } from '../games/cartridge/line-input.ts';
import type { CartridgeAction } from './cartridge.ts';

/** The action that plays a line of words, such as `reset L123#`. */
export function lineAction(line: string): CartridgeAction {
  return { type: 'line', play: (state) => playLine(state, line) };
}
