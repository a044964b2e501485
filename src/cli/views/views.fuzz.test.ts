// Random keys on every full screen, and mangled lines in every game of line mode. Live play is in play/live.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whenIdle } from '../../play/controller.ts';
import { openPuzzle } from '../../play/puzzles/puzzle.ts';
import { classicGame } from '../../play/shared-games.ts';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { expectSound, playClassic } from '../../play/testing/play-on.ts';
import { mutatedText } from '../../rules/testing/fuzz.ts';
import { scaled } from '../../rules/testing/runs.ts';
import { COACH_WORDS, CRACK_WORDS } from '../../text/terminal/lines.ts';
import { PUZZLE_WORDS } from '../../text/terminal/puzzles.ts';
import { KEY, openScreen } from '../testing/screen.ts';
import { cartridgeLines } from './cartridge/lines.ts';
import { classicLines } from './classic/lines.ts';
import { crackLines } from './crack/lines.ts';
import { puzzleLines } from './puzzle/lines.ts';
import { puzzleScene } from './puzzle/view.ts';

const board = { pegs: 3, colors: 3, repeats: true };
const notation = { palette: ['pink', 'blank', 'navy'], marks: 'plus-minus' };
const PUZZLE = { kind: 'grade', grade: 1, board, seed: 'a' };
const rival = { game: classicGame({ board, limit: 4, secret: '123', guesses: ['112', '123'] }), seconds: 9 };

function expectFitToShow(text) {
  expect(text).toMatch(/\S/);
  expect(text.replace(/".*"/g, '')).not.toMatch(/undefined|null|NaN|Infinity|\[object/);
  expect(text).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
}

const classic = (opening) => (places) => places.classic({ saveName: 'classic', opening });
const cartridge = (game) => (places) => places.cartridge({ saveName: 'cartridge', options: { game, seed: 'a' } });

const SCREENS = {
  'Classic in own colors': classic({ board, guesses: 3, notation }),
  'easy marks against the adversary': classic({ board, guesses: 3, easy: true, adversary: true, strict: true }),
  'the largest board': classic({ board: { pegs: 10, colors: 10, repeats: true }, guesses: 30 }),
  'the daily code': (places) => places.daily(),
  'a duel on the Cartridge': cartridge(3),
  Nim: cartridge(18),
  break: (places) => places.crack({ saveName: 'solver', board }),
  'a puzzle': (_, stage, platform) =>
    stage.open(puzzleScene(stage, platform, openPuzzle(platform, PUZZLE), () => ({}))),
  'a challenge': (places) => places.open({ kind: 'invitation', game: { ...rival.game, guesses: [] }, rival }),
  'two games side by side': (places) => places.open({ kind: 'duel', challenge: rival, reply: rival }),
  'a review': (places) => places.review(rival.game),
  statistics: (places) => places.statistics(),
};

const key = fc.constantFrom(...'0123456789abcdefghijklmnoprstuvwxy?*# ', ...Object.values(KEY), '\r', '\r', '\x1b');
const keys = fc.oneof(key, key, key, fc.constantFrom('123\r', '112\r', '1122\r', '10\r', '*1\r'));
const step = fc.oneof(
  { arbitrary: fc.record({ keys: fc.string({ unit: keys, minLength: 1, maxLength: 3 }) }), weight: 10 },
  fc.record({ pasted: mutatedText(['123', 'pink navy blank', '112:1,0']) }),
);
const steps = fc.array(step, { minLength: 30, maxLength: 30 });

/** The coach answers on small boards. On the others it would take all the time, so there it fails. */
function withQuickCoach(platform) {
  const isLarge = ({ pegs, colors } = board) => colors ** pegs > 1296;
  const runTask = async (name, request, ...rest) =>
    isLarge(request.board) ? { ok: false, error: 'no-memory' } : platform.runTask(name, request, ...rest);
  return { ...platform, runTask };
}

test.each(Object.keys(SCREENS))('random keys on %s draw only what is fit to show, and spoil no save', (name) =>
  fc.assert(
    fc.asyncProperty(fc.noBias(steps), async (some) => {
      const platform = withQuickCoach(memoryPlatform());
      playClassic(platform, 'classic?board=3x3', { board });
      const { stage, press } = openScreen(SCREENS[name], platform);
      for (const step of some) {
        if (step.pasted) stage.onPaste(step.pasted);
        expectFitToShow(await press(step.keys ?? ''));
      }
      stage.setVisible(false);
      await expectSound(platform);
    }),
    { numRuns: scaled(1), endOnFailure: true },
  ),
);

async function openPuzzleLines() {
  const platform = memoryPlatform();
  const puzzle = openPuzzle(platform, PUZZLE);
  await whenIdle(puzzle);
  return puzzleLines(platform, puzzle, {});
}

const COACH_LINES = [...COACH_WORDS, 'hint 123', 'codes 1', 'replay 1'];

test.each([
  [
    'Classic',
    () => classicLines({ saveName: 'classic', opening: { board, guesses: 3, seed: 'a' } }),
    ['123', 'r w r', ...COACH_LINES],
  ],
  ['the Cartridge', () => cartridgeLines({ game: 1, seed: 'a' }), ['L123#', 'L111# '.repeat(8), ...COACH_LINES]],
  ['break', () => crackLines(board, {}), [...CRACK_WORDS, '1,0', '112:1B', 'edit 1 112:0', 'remove 1', 'secret 123']],
  ['a puzzle', openPuzzleLines, [...PUZZLE_WORDS, '123', 'put 3 in 1', 'cross red in 2', 'cross 1']],
])(
  'each mangled line of %s is answered in words, and one that is refused changes nothing',
  async (_, open, examples) => {
    const outcomes = new Set();
    const lines = fc.array(fc.oneof(fc.constantFrom(...examples), mutatedText(examples)), {
      minLength: 40,
      maxLength: 40,
    });
    const property = fc.asyncProperty(lines, async (typed) => {
      const game = await open();
      await game.opening();
      for (const line of typed.filter((text) => text.trim())) {
        const before = structuredClone(game.screen());
        const { text, refused } = await game.play(line);
        expectFitToShow(text);
        outcomes.add(Boolean(refused));
        // On the Cartridge, the words before the refused one stand.
        if (refused && !/[\s,;]/.test(line)) expect(game.screen()).toEqual(before);
      }
    });
    await fc.assert(property, { numRuns: scaled(5), endOnFailure: true });
    expect(outcomes.size).toBe(2);
  },
);
