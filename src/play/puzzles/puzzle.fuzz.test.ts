import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSaveName, readSave } from '../../records/saves.ts';
import { lowestPossible } from '../../rules/possible.ts';
import { expectPrintable, fuzz, fuzzJson, mutatedText } from '../../rules/testing/fuzz.ts';
import { explainAddress } from '../../text/address.ts';
import { describePuzzleHint, explainProblem, explainPuzzleOptions } from '../../text/puzzles.ts';
import { explainRecord } from '../../text/records.ts';
import { whenIdle } from '../controller.ts';
import { act } from '../testing/controllers.ts';
import { memoryPlatform } from '../testing/memory-platform.ts';
import { expectSound } from '../testing/play-on.ts';
import { readPuzzleAddress } from './address.ts';
import { openPuzzle } from './puzzle.ts';
import { puzzleSaveName } from './source.ts';
import { readTypedPuzzle } from './typed-puzzle.ts';

async function playOn(platform, source) {
  const puzzle = openPuzzle(platform, source);
  const { screen, problem } = await whenIdle(puzzle);
  if (problem) return expectPrintable(explainProblem(problem, {}));
  const { hint } = await act(puzzle, 'hint');
  if (hint) expectPrintable(describePuzzleHint(hint, {}));
  const code = lowestPossible(screen.board, screen.clues);
  if (code) expect((await act(puzzle, { type: 'answer', code })).screen.solution).not.toBeNull();
  await expectSound(platform);
}

const explain = (refusal) => explainAddress(refusal, explainPuzzleOptions);

test('a mangled address of a puzzle is refused, or opens one that can be solved', () =>
  fuzz(mutatedText(['grade=1&seed=a', 'lesson=12', 'board=2x3&clues=11:0,0+23:0,2', 'grade=1&board=3x4&no-repeats']), {
    read: (query) => readPuzzleAddress(memoryPlatform(), { page: 'puzzles', options: new URLSearchParams(query) }, {}),
    explain,
    use(source) {
      expect(isSaveName(puzzleSaveName(source))).toBe(true);
      return playOn(memoryPlatform(), source);
    },
    runs: 300,
  }));

test('mangled clues are refused, or are played or found wanting', () =>
  fuzz(mutatedText(['11:0,0 23:0,2', '123: 1A1B\n331:0,1\n212:2,0', '1. 1 2 -> +\n2. red red 0']), {
    read: (text) => readTypedPuzzle(text, { colors: 3, repeats: true }),
    explain,
    use: (position) => playOn(memoryPlatform(), { kind: 'clues', ...position }),
    runs: 300,
  }));

test('a mangled save of a puzzle is refused, or can be played on', () => {
  const example = JSON.parse(readFileSync(new URL('../../records/fixtures/puzzle-2.json', import.meta.url)));
  return fuzzJson([example], {
    read: (text) => readSave('puzzles?copy=1', text),
    explain: (refusal) => explainRecord(refusal, { subject: 'save' }),
    use: (_, text) => playOn(memoryPlatform({ 'puzzles?copy=1': text }), { kind: 'copy', copy: 1 }),
    runs: 100,
  });
});
