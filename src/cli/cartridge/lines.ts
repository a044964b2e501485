import { screen, type CartridgeScreen } from '../../games/cartridge/screen.ts';
import type { CartridgeState } from '../../games/cartridge/types.ts';
import { playLine } from '../../games/cartridge/words.ts';
import { titleGame } from '../../text/cartridge-games.ts';
import { announceCartridge, describeStacks, explainCartridge, promptCartridge } from '../../text/cartridge.ts';
import type { LineGame } from '../line-mode.ts';

function toJson(shown: CartridgeScreen, refused: string | null): string {
  const { game, tv, difficulty, phase, left, right, turn, cursor, winner } = shown;
  const shared = { game, tv, difficulty, phase, left, right, turn, cursor, winner, refused };
  if (shown.kind === 'select') return JSON.stringify(shared);
  if (shown.kind === 'nim') return JSON.stringify({ ...shared, stacks: shown.stacks, lastMove: shown.lastMove });
  return JSON.stringify({ ...shared, entry: shown.entry, rows: shown.rows, secret: shown.secret, limit: shown.limit });
}

function introduce(shown: CartridgeScreen): string {
  return [
    `${titleGame(shown.game)}.${shown.kind === 'nim' ? ` ${describeStacks(shown)}` : ''}`,
    'Type select, reset, a, b, left-a, left-b, color or bw for a switch, or L or R and its keys, such as L123#.',
    promptCartridge(shown),
  ].join('\n');
}

export function cartridgeLines(initial: CartridgeState, isJson: boolean): LineGame {
  let state = initial;
  return {
    opening: () => (isJson ? toJson(screen(state), null) : introduce(screen(state))),
    play(line) {
      const { events, refusal, ...played } = playLine(state, line);
      state = played.state;
      const shown = screen(state);
      if (isJson) return toJson(shown, refusal?.code ?? null);
      const next = refusal ? explainCartridge(refusal, shown) : promptCartridge(shown);
      return `${announceCartridge(events, shown)} ${next}`.trim();
    },
  };
}
