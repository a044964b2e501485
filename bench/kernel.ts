// Whether WebAssembly SIMD earns its place: the same choice of a guess, by the kernel and by typed arrays.
import { allCodes } from '../src/rules/code.ts';
import { createEngine } from '../src/solver/create-engine.ts';
import { numberOfAnswer } from '../src/solver/numbering.ts';
import { score } from '../src/rules/score.ts';

const BOARD = { pegs: 4, colors: 7, repeats: true };
// These leave no symmetry, which only the kernel would use.
const CLUES = [
  { guess: '1234', black: 0, white: 2 },
  { guess: '2556', black: 0, white: 1 },
];
const ROUNDS = 200;

function microsecondsEach(work: () => number): { microseconds: number; guess: number } {
  let guess = work();
  const start = performance.now();
  for (let round = 0; round < ROUNDS; round++) guess = work();
  return { microseconds: ((performance.now() - start) * 1000) / ROUNDS, guess };
}

export function compareKernels(): string {
  const engine = createEngine(BOARD, false);
  const secrets = engine.secretsFitting(CLUES);
  const codes = allCodes(BOARD);
  const size = secrets.length;
  // The typed arrays get every answer worked out beforehand, which the kernel does not.
  const answers = Uint8Array.from(
    codes.flatMap((guess) => [...secrets].map((i) => numberOfAnswer(score(codes[i]!, guess)))),
  );
  const order = [...secrets, ...codes.keys()];
  const sizes = new Int32Array(16);

  const plain = microsecondsEach(() => {
    let [least, best] = [Infinity, 0];
    for (const guess of order) {
      sizes.fill(0);
      for (let i = guess * size; i < (guess + 1) * size; i++) sizes[answers[i]!]!++;
      let cost = 0;
      for (let answer = 0; answer < sizes.length; answer++) cost += sizes[answer]! * sizes[answer]!;
      if (cost < least) [least, best] = [cost, guess];
    }
    return best;
  });
  const simd = microsecondsEach(() => engine.chooseGuess(secrets, 'expected'));
  if (plain.guess !== simd.guess) throw new Error('The two kernels chose different guesses.');
  const times = `typed arrays ${plain.microseconds.toFixed(0)} µs, SIMD ${simd.microseconds.toFixed(0)} µs`;
  return `One expected guess for ${size} secrets on 4x7: ${times}`;
}
