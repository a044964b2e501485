import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectPrintable, fuzz, mutatedText } from '../../rules/testing/fuzz.ts';
import { announceCartridge, promptCartridge } from '../../text/cartridge.ts';
import { explainCartridgeKey } from '../../text/terminal/cartridge.ts';
import { cartridge } from '../testing/drive.ts';
import { screen } from './screen.ts';
import { playLine } from './line-input.ts';

const LINES = ['L123# L1234#', 'a bw R12<23# L111#', 'select reset', 'L*3**4#, R**2#', 'left-a L*1# L***5#'];

test('a keypad line is played or refused in every game, however it is mangled', () =>
  fuzz(fc.tuple(fc.integer({ min: 1, max: 20 }), mutatedText(LINES)), {
    read([game, line]) {
      const played = playLine(cartridge(game), line);
      return { ok: !played.refusal, value: played, error: played };
    },
    explain: ({ refusal, state }) => explainCartridgeKey(refusal, screen(state)),
    use: ({ events, state }) =>
      expectPrintable(announceCartridge(events.slice(-2), screen(state)) + promptCartridge(screen(state))),
    runs: 3000,
  }));

test('a keypad line may be one word of 10,000 characters, and no longer', () => {
  expect(screen(playLine(cartridge(1), 'L'.padEnd(10_000, '*')).state).cursor).toBe(1);
  expect(playLine(cartridge(1), 'L'.padEnd(10_001, '*')).refusal).toEqual({ code: 'too-long', limit: 10_000 });
});
