// Plays seeded games by the coach's own guesses, and writes the curve from which it estimates the guesses to go.
// It takes minutes, so it goes on from where it stopped: delete a board's line to measure that board again.
// Usage: npx tsx scripts/measure-curves.ts
import { writeFileSync } from 'node:fs';
import { appraise, MAX_PLAYED_OUT, type Appraisal } from '../src/coach/estimate/appraise.ts';
import { curveName } from '../src/coach/estimate/curve.ts';
import { CURVES } from '../src/coach/estimate/curves.ts';
import { isEstimated } from '../src/coach/estimate/scope.ts';
import { checkBoard, countCodes, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS } from '../src/rules/board.ts';
import { isWinning } from '../src/rules/clue.ts';
import { markRuleOf } from '../src/rules/marks.ts';
import type { Position } from '../src/rules/position.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { createPace } from '../src/solver/pace.ts';

const FILE = 'src/coach/estimate/curves.ts';
const GAMES = 20;

const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each) / numbers.length;

const needsCurve = (start: Position): boolean => isEstimated(start) && countCodes(start.board) > MAX_PLAYED_OUT;

async function measure(start: Position): Promise<[par: number, bend: number]> {
  const known = new Map<string, Appraisal>();
  /** Where each game was left, with codes few enough to be played out. */
  const ends: { played: number; toGo: number; size: number }[] = [];
  for (let game = 1; game <= GAMES; game++) {
    const secret = dealSecret('curves', start.board, game);
    const clues = [];
    for (;;) {
      const key = JSON.stringify(clues);
      if (!known.has(key)) known.set(key, await appraise({ ...start, clues: [...clues] }, createPace({})));
      const { remaining, guess, expected } = known.get(key)!;
      const clue = { guess, ...markRuleOf(start)(secret, guess) };
      if (remaining > MAX_PLAYED_OUT && !isWinning(clue)) {
        clues.push(clue);
        continue;
      }
      const isPlayedOut = remaining <= MAX_PLAYED_OUT;
      ends.push({ played: clues.length, toGo: isPlayedOut ? expected() : 1, size: isPlayedOut ? remaining : 1 });
      break;
    }
  }
  const par = mean(ends.map(({ played, toGo }) => played + toGo));
  const height = (mean(ends.map(({ toGo }) => toGo)) - 1) / (par - 1);
  const reach = mean(ends.map(({ size }) => Math.log(size))) / Math.log(countCodes(start.board));
  return [par, Math.log(height) / Math.log(reach)];
}

function write(curves: typeof CURVES): void {
  const lines = Object.entries(curves).map(([name, figures]) => `  '${name}': [${figures.join(', ')}],`);
  const head = 'export const CURVES: Readonly<Record<string, readonly [par: number, bend: number]>> = {';
  const comment = `// Written by scripts/measure-curves.ts, from ${GAMES} games on each board.`;
  writeFileSync(FILE, [comment, head, ...lines, '};', ''].join('\n'));
}

const curves = { ...CURVES };
for (const easy of [false, true]) {
  for (const repeats of [true, false]) {
    for (let pegs = MIN_PEGS; pegs <= MAX_PEGS; pegs++) {
      for (let colors = MIN_COLORS; colors <= MAX_COLORS; colors++) {
        const start = { board: { pegs, colors, repeats }, clues: [], easy };
        if (!checkBoard(start.board).ok || !needsCurve(start) || curves[curveName(start)]) continue;
        const [par, bend] = await measure(start);
        curves[curveName(start)] = [Number(par.toFixed(2)), Number(bend.toFixed(2))];
        write(curves);
      }
    }
  }
}
