import { afterEach, expect, test, vi } from 'vitest';
import { describeScores, formatTimeLeft } from './live.ts';

afterEach(() => vi.unstubAllGlobals());

const scoresOf = (name) =>
  describeScores({
    game: 8,
    players: [
      { seat: 'left', name, score: 2 },
      { seat: 'right', name: 'Bo', score: 3 },
    ],
  });

test.each(['ليلى', 'דנה', 'Ann ليلى'])('the name %s is isolated on a page, and plain in the terminal', (name) => {
  expect(scoresOf(name)).toContain(`${name} 2, Bo 3.`);
  vi.stubGlobal('document', {});
  expect(scoresOf(name)).toContain(`\u2068${name}\u2069 2, Bo 3.`);
});

test('the time left is rounded up', () => {
  expect([0, 1, 59_001, 60_000].map(formatTimeLeft)).toEqual(['0:00', '0:01', '1:00', '1:00']);
});
