// A program written against the release. It uses every export, so it must go on compiling and printing the same.
import { cartridge, classic, LEVELS, parseCode, possibleSecrets, score, winningNimMoves } from 'code-breaker';
import type { Answer, Board, Clue, Code, NimMove, Result } from 'code-breaker';
import { hint, review } from 'code-breaker/coach';
import type { Hint, HintOptions, HintRefusal } from 'code-breaker/coach';
import type { Review, ReviewOptions, ReviewRefusal, ReviewRow } from 'code-breaker/coach';
import { solve as solveInNode, type NodeSolveOptions, type NodeSolveRefusal } from 'code-breaker/node';
import { solve, storedStrategy, verify } from 'code-breaker/solver';
import type { Figures, Progress, Solution, SolveOptions, SolveRefusal } from 'code-breaker/solver';
import type { StoredStrategy, StrategyName, StrategyTree, VerifyRefusal } from 'code-breaker/solver';

const print = (name: string, value: unknown): void => console.log(JSON.stringify({ name, value }));

function valueOf<Value>(result: Result<Value, { readonly code: string }>): Value {
  if (result.ok) return result.value;
  throw new Error(result.error.code);
}

function thrownBy(call: () => unknown): string | null {
  try {
    call();
    return null;
  } catch (error) {
    return (error as Error).name;
  }
}

// The rules

const small: Board = { pegs: 3, colors: 4, repeats: false };
const answer: Answer = score('2345', '4362');
const clue: Clue = { guess: '123', black: 1, white: 1 };
const codes: readonly Code[] = possibleSecrets(small, [clue]);
const moves: readonly NimMove[] = winningNimMoves([3, 4, 5]);
print('levels', [LEVELS.beginner, LEVELS.intermediate, LEVELS.advanced]);
print('score', [answer, answer.black + answer.white, thrownBy(() => score('12', '123'))]);
print('possible secrets', codes);
print('Nim', [moves.map(({ stack, take }) => [stack, take]), winningNimMoves([1, 1, 2], { misere: true })]);
for (const text of ['White, red, blu', '1 2 3', '', 'bl', 'pink', '12', '125', '112', '1'.repeat(1001)]) {
  print(`parseCode ${text.slice(0, 20)}`, [parseCode(text), parseCode(text, small)]);
}
// @ts-expect-error The types are real, not any.
export const mistake = () => classic.start({ guesses: 'ten' });

// Classic

function playClassic(options: classic.Options, inputs: readonly classic.Input[]): classic.State {
  let state: classic.State = classic.start(options);
  for (const input of inputs) {
    const result: Result<{ state: classic.State; events: readonly classic.Event[] }, classic.Refusal> = classic.apply(
      state,
      input,
    );
    if (result.ok) state = result.value.state;
    const screen: classic.Screen = classic.screen(state);
    const reply: classic.Input | null = classic.computerInput(state);
    print(`classic ${JSON.stringify(input)}`, result.ok ? [result.value.events, screen, reply] : result.error);
  }
  return state;
}

const won = playClassic({ secret: '1234' }, [
  { type: 'undo' },
  { type: 'erase' },
  { type: 'hold', place: 1 },
  { type: 'copy', row: 1 },
  { type: 'cursor', place: 5 },
  { type: 'select', color: 7 },
  { type: 'select', color: 2 },
  { type: 'paint', place: 2 },
  { type: 'paint', place: 4, color: 5 },
  { type: 'guess' },
  { type: 'cursor', place: 1 },
  { type: 'type', color: 3 },
  { type: 'swap', from: 1, place: 4 },
  { type: 'erase', place: 2 },
  { type: 'fill' },
  { type: 'fill', color: 1 },
  ...[1, 2, 3, 4].map((place): classic.Input => ({ type: 'hold', place })),
  { type: 'cross', color: 6 },
  { type: 'guess' },
  { type: 'clear' },
  { type: 'copy', row: 1 },
  { type: 'undo' },
  { type: 'dance' } as unknown as classic.Input,
  { type: 'guess', code: '123' },
  { type: 'guess', code: '1234' },
  { type: 'guess', code: '1234' },
]);
playClassic({ board: small, seed: 'abc', strict: true, guesses: 2 }, [
  { type: 'fill' },
  { type: 'guess', code: '112' },
  { type: 'guess', code: '123' },
  { type: 'guess', code: '123' },
]);
playClassic({ adversary: true, guesses: 1 }, [
  { type: 'guess', code: '1122' },
  { type: 'guess', code: '1122' },
  { type: 'answer', black: 3, white: 1 },
  { type: 'answer', black: 0, white: 0 },
]);
print('classic start', [thrownBy(() => classic.start({})), thrownBy(() => classic.start({ secret: '9' }))]);

const shown = classic.screen(won);
shown satisfies { board: Board; limit: number; guessesLeft: number; rows: readonly Clue[]; secret: Code | null };
shown satisfies { status: 'playing' | 'won' | 'lost'; strict: boolean; adversary: boolean; waiting: boolean };
shown satisfies { entry: string; cursor: number | null; selected: number };
shown satisfies { held: readonly number[]; crossed: readonly number[] };

// What a seed deals

const BOARDS: Board[] = [
  ...[LEVELS.beginner, LEVELS.intermediate, LEVELS.advanced, small],
  { pegs: 2, colors: 2, repeats: true },
  { pegs: 4, colors: 10, repeats: false },
  { pegs: 5, colors: 8, repeats: true },
  { pegs: 6, colors: 10, repeats: true },
];
for (const seed of ['0', 'abc', 'ABC', ' abc ', 'é', 'e\u0301', '漢字🎲', 'daily-2027-01-31', 'x'.repeat(1000)]) {
  const deals = BOARDS.map((board) =>
    [1, 2, 3, 1000].map((deal) => {
      const first = classic.start({ board, seed, deal, guesses: 1 });
      const code = '123456'.slice(0, board.pegs);
      return classic.screen(valueOf(classic.apply(first, { type: 'guess', code })).state).secret;
    }),
  );
  print(`deals of ${seed.slice(0, 20)}`, deals);
}

// The Cartridge

function playCartridge(options: cartridge.Options, inputs: readonly (cartridge.Input | 'computer')[]): void {
  let state: cartridge.State = cartridge.start(options);
  for (const given of inputs) {
    const input: cartridge.Input | null = given === 'computer' ? cartridge.computerInput(state) : given;
    const result = cartridge.apply(state, input!);
    if (result.ok) state = result.value.state;
    const outcome: readonly cartridge.Event[] | cartridge.Refusal = result.ok ? result.value.events : result.error;
    const screen: cartridge.Screen = cartridge.screen(state, 'left');
    screen satisfies { game: number; tv: string; phase: string; left: number; right: number | null };
    screen satisfies { turn: string | null; winner: string | null; cursor: number | null };
    screen.difficulty satisfies { left: 'a' | 'b'; right: 'a' | 'b' };
    if (screen.kind === 'nim') screen satisfies { stacks: readonly number[]; chosen: NimMove | null };
    if (screen.kind === 'nim') screen.lastMove satisfies (NimMove & { by: 'left' | 'right' }) | null;
    if (screen.kind === 'codebreaker') screen satisfies { entry: string | null; rows: readonly Clue[]; limit: number };
    print(`cartridge ${JSON.stringify(input)}`, [outcome, screen, cartridge.screen(state).kind]);
  }
}

const keys = (seat: 'left' | 'right', ...pressed: ('1' | '2' | '3' | '7' | '*' | '#' | 'backspace')[]) =>
  pressed.map((key): cartridge.Input => ({ type: 'key', seat, key }));

playCartridge({ seed: 'abc' }, [
  ...keys('left', '1'),
  { type: 'select' },
  { type: 'select' },
  { type: 'tv', tv: 'bw' },
  { type: 'difficulty', side: 'left', position: 'a' },
  { type: 'reset' },
  ...keys('left', '1'),
  ...keys('right', 'backspace', '7', '1', '#', '2', '3', '3', '#'),
  ...keys('left', '1', '2', '3', '#', '#', '1'),
  { type: 'dance' } as unknown as cartridge.Input,
]);
playCartridge({ seed: 'abc', game: 13 }, [
  { type: 'computer', move: { stack: 1, take: 1 } },
  ...keys('right', '*'),
  ...keys('left', '#', '*', '7', '1', '#', '*'),
  'computer',
]);
playCartridge({ seed: 'abc', game: 17 }, keys('left', '#', '*', '1', '#', '*', '1', '#'));
print(
  'cartridge start',
  thrownBy(() => cartridge.start({ seed: 'abc', game: 0 })),
);

// The solver

const sizeOf = (tree: StrategyTree): number => Object.values(tree.next).reduce((sum, next) => sum + sizeOf(next), 1);
const onProgress = ({ stage, share, best, lower, openings }: Progress): unknown[] => [
  stage satisfies string,
  share satisfies number,
  [best, lower] satisfies (number | null)[],
  openings satisfies readonly { guess: Code; lower: number; settled: boolean }[],
];
const { signal } = new AbortController();
const STRATEGIES: StrategyName[] = ['simple', 'knuth', 'expected', 'entropy', 'parts', 'optimal'];

for (const strategy of STRATEGIES) {
  const options: SolveOptions = { strategy, board: '3x4', repeats: true, clues: ['112:1,0'], signal, onProgress };
  const solution: Solution = valueOf(await solve(options));
  solution satisfies { board: string; repeats: boolean; clues: readonly string[]; strategy: StrategyName };
  solution satisfies { possibleOnly: boolean; proven: boolean; stopped: boolean };
  const figures: Figures = valueOf(verify(solution));
  figures satisfies { codes: number; total: number; worst: number; histogram: readonly number[] };
  print(`solve ${strategy}`, [solution, figures, sizeOf(solution.tree)]);
}

const UNSOLVABLE: Partial<SolveOptions>[] = [
  { board: 'big' },
  { board: '5x4', repeats: false },
  { clues: ['1122'] },
  { clues: ['1122:4,0'] },
  { clues: ['1111:0,0', '1122:3,0'] },
  { seconds: -1 },
  { strategy: 'best' as StrategyName },
];
for (const options of UNSOLVABLE) {
  const result: Result<Solution, SolveRefusal> = await solve({ strategy: 'knuth', possibleOnly: false, ...options });
  print(`solve ${JSON.stringify(options)}`, result);
}

const position = { board: '2x2', repeats: true, possibleOnly: true, clues: [] };
for (const strategy of [
  null,
  { ...position, tree: { guess: '11', next: {} } },
  { ...position, tree: { guess: '19', next: {} } },
  { ...position, tree: { guess: 11 } },
  { ...position, clues: ['11:0,0'], tree: { guess: '11', next: {} } },
]) {
  const result: Result<Figures, VerifyRefusal> = verify(strategy);
  print(`verify ${JSON.stringify(strategy)}`, result);
}

for (const board of ['3x6', '3x9', '4x6', '4x7', '4x8', '4x9']) {
  const stored: StoredStrategy | null = await storedStrategy(board);
  print(`stored ${board}`, stored && { ...stored, tree: stored.tree.guess });
}
print('stored nonsense', await storedStrategy('nonsense'));

const IN_NODE: Partial<NodeSolveOptions>[] = [
  { board: '4x4', threads: 1, megabytes: 256, checkpoint: 'checkpoint.json' },
  { board: '3x4', threads: 2 },
  { board: '3x4', checkpoint: 'checkpoint.json' },
  { checkpoint: 'knuth-strategy.json' },
  { checkpoint: 'checkpoint.json', strategy: 'knuth' },
];
for (const options of IN_NODE) {
  const onCheckpointFailure = ({ code }: NodeSolveRefusal): void => print('checkpoint failure', code);
  const result: Result<Solution, NodeSolveRefusal> = await solveInNode({
    strategy: 'optimal',
    onCheckpointFailure,
    ...options,
  });
  print(`node ${JSON.stringify(options)}`, result.ok ? [result.value.total, result.value.proven] : result.error);
}
for (const options of [{ threads: 0 }, { megabytes: 0 }]) {
  const result = await solveInNode({ strategy: 'optimal', ...options });
  print(`node ${JSON.stringify(options)}`, result.ok || result.error.code);
}

// The coach

const QUESTIONS: (HintOptions | undefined)[] = [
  undefined,
  { board: small, clues: [clue], signal, onProgress: (share: number) => share },
  { board: '4x6', repeats: true, clues: ['1122:0,0', '3345:1,2'], guessesLeft: 2, possibleOnly: true },
  { clues: ['1111:0,0', '1122:3,0'] },
  { clues: ['1122:4,0'] },
  { clues: ['1129:0,0'] },
  { guessesLeft: 0 },
  { seconds: -1 },
];
for (const options of QUESTIONS) {
  const result: Result<Hint, HintRefusal> = await hint(options);
  if (result.ok) result.value satisfies { remaining: number; guess: Code; expected: number; exact: boolean };
  if (result.ok) result.value satisfies { possible: boolean; winChance?: number; playsToWin?: boolean };
  print(`hint ${JSON.stringify(options)}`, result);
}

const GAMES: ReviewOptions[] = [
  { secret: '3456', guesses: ['1122', '3345', '3456'], signal, onProgress: ({ par }: Review) => par },
  { board: small, clues: [clue] },
  { clues: [clue], secret: '1234', guesses: [] },
  { secret: '12', guesses: ['1122'] },
  { secret: '1234', guesses: ['11'] },
  { secret: '1234', guesses: ['1234', '1122'] },
  { secret: '1234', guesses: ['5555', '5555'], possibleOnly: true },
];
for (const options of GAMES) {
  const result: Result<Review, ReviewRefusal> = await review(options);
  const rows: readonly ReviewRow[] = result.ok ? result.value.rows : [];
  rows satisfies readonly (Clue & { before: number; after: number; best: Code; loss: number; luck: number })[];
  if (result.ok) result.value satisfies { par: number; exact: boolean; stillNeeded: number };
  print(`review ${JSON.stringify(options)}`, result);
}
