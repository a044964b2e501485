// The inner checks run too often to afford Vitest's `expect`.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as cartridge from '../../games/cartridge/console.ts';
import { screen as cartridgeScreen } from '../../games/cartridge/screen.ts';
import { KEYS } from '../../games/cartridge/types.ts';
import { readCartridgeSave } from '../../records/cartridge-save.ts';
import { announceCartridge, explainCartridge, promptCartridge } from '../../text/cartridge.ts';
import { announceClassic, explainClassic } from '../../text/classic.ts';
import { openCartridgeSession } from './cartridge-session.ts';
import { openClassicSession } from './classic-session.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';

const SENTENCE = /^(?!.*(undefined|null|NaN)).+[.!]$/;
const upTo = (max, min = 0) => fc.integer({ min, max });
const sequences = (move) => fc.array(move, { minLength: 20, maxLength: 70, size: 'max' });

const classicInput = fc.oneof(
  fc.record({ type: fc.constantFrom('select', 'type', 'fill', 'cross'), color: upTo(7) }),
  fc.record({ type: fc.constantFrom('paint', 'cursor', 'erase', 'hold', 'swap'), place: upTo(5), from: upTo(4, 1) }),
  fc.record({ type: fc.constant('copy'), row: upTo(3) }),
  fc.record({ type: fc.constantFrom('guess', 'guess', 'fill', 'erase', 'clear') }),
);

test('Classic under random input: refusals are free, saves are exact, and nothing depends on a hidden secret', () => {
  const endings = new Set();
  fc.assert(
    fc.property(sequences(classicInput), (inputs) => {
      const platform = memoryPlatform();
      // With its colors swapped for ones that are never played, the twin's secret earns the same answers.
      const board = { pegs: 4, colors: 9, repeats: true };
      const [session, twin] = ['1889', '1998'].map((secret) =>
        openClassicSession(platform, secret, { board, secret, guesses: 3 }),
      );
      for (const input of inputs.map((input) => (input.color === 7 ? { ...input, color: 10 } : input))) {
        const before = structuredClone([session.screen(), platform.texts]);
        const [sent, twinSent] = [session.send(input), twin.send(input)];
        const shown = session.screen();
        endings.add(shown.status);
        if (!sent.ok) {
          assert.deepEqual([shown, platform.texts], before);
          assert.match(explainClassic(sent.error), SENTENCE);
          continue;
        }
        assert.deepEqual(openClassicSession(platform, '1889').screen(), shown);
        assert.match(announceClassic(sent.value, shown), SENTENCE);
        if (shown.status === 'playing') assert.deepEqual([twinSent, twin.screen()], [sent, shown]);
      }
    }),
  );
  expect(endings).toContain('lost');
});

const padMove = fc.oneof(
  fc.constantFrom(...KEYS).map((key) => [key]),
  fc.tuple(upTo(4, 1), upTo(3)).map(([stack, take]) => [...'*'.repeat(stack), String(take)]),
  fc.constantFrom('111#', '123#', '1111#', '1234#', '#', '#').map((keys) => [...keys]),
);
const panelMove = fc.constantFrom(
  { type: 'select' },
  { type: 'reset' },
  { type: 'reset' },
  { type: 'tv', tv: 'bw' },
  { type: 'difficulty', side: 'right', position: 'a' },
  { type: 'difficulty', side: 'right', position: 'b' },
  { type: 'computer', move: { stack: 1, take: 9 } },
  { type: 'key', seat: 'right', key: '1' },
  { type: 'key', seat: 'up', key: 'x' },
);
const cartridgeMove = fc.oneof({ arbitrary: padMove, weight: 14 }, { arbitrary: panelMove, weight: 1 });

/** What an onlooker sees and hears must be the same whatever secret is hidden or being typed. */
function expectNoLeak(state, events) {
  const { match } = state;
  if (match?.kind !== 'codebreaker' || match.phase === 'over') return;
  const isSetup = match.phase === 'setup';
  const swap = (code) => code.replace(/\d/g, (digit) => (digit === '5' ? '6' : '5'));
  const twin = {
    ...state,
    match: { ...match, ...(isSetup ? { entry: swap(match.entry) } : { secret: swap(match.secret) }) },
  };
  const observe = (either) => [
    cartridgeScreen(either, match.turn === 'left' ? 'right' : 'left'),
    announceCartridge(events, cartridgeScreen(either)),
    promptCartridge(cartridgeScreen(either)),
  ];
  assert.deepEqual(observe(twin), observe(state));
  assert.doesNotMatch(JSON.stringify(events.filter(({ type }) => type !== 'answered' && type !== 'selected')), /\d/);
}

test('the Cartridge under random input: refusals are free, saves are exact, and no secret shows', () => {
  const endedKinds = new Set();
  fc.assert(
    fc.property(upTo(20, 1), sequences(cartridgeMove), (game, moves) => {
      const platform = memoryPlatform();
      const session = openCartridgeSession(platform, 'save', { seed: 'abc', game });
      let state = cartridge.start({ seed: 'abc', game });
      for (const move of moves) {
        const before = structuredClone([session.screen(), platform.texts]);
        const seat = before[0].turn ?? 'left';
        const chosen = Array.isArray(move) ? move.map((key) => ({ type: 'key', seat, key })) : [move];
        const reply = session.computerInput();
        const inputs = reply && Array.isArray(move) ? [reply] : chosen;
        const sent = session.send(inputs);
        const shown = session.screen();
        if (!sent.ok) {
          assert.deepEqual([shown, platform.texts], before);
          assert.match(explainCartridge(sent.error, shown), SENTENCE);
          continue;
        }
        state = inputs.reduce((next, input) => cartridge.apply(next, input).value.state, state);
        assert.deepEqual(readCartridgeSave(platform.texts.get('save')).value.state, state);
        assert.match(`${announceCartridge(sent.value, shown)} ${promptCartridge(shown)}`, SENTENCE);
        expectNoLeak(state, sent.value);
        if (shown.phase === 'over') endedKinds.add(shown.kind);
      }
    }),
    { numRuns: 200 },
  );
  expect([...endedKinds].sort()).toEqual(['codebreaker', 'nim']);
});
