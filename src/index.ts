// The library's main entry point. Every name here is kept for ever, so add with care.
export * as cartridge from './library/cartridge.ts';
export * as classic from './library/classic.ts';
export { LEVELS, type Board } from './rules/board.ts';
export { possibleSecrets, type Clue } from './rules/clue.ts';
export type { Code } from './rules/code.ts';
export { winningNimMoves, type NimMove } from './rules/nim.ts';
export { parseCode } from './rules/parse-code.ts';
export type { Result } from './rules/result.ts';
export { score, type Answer } from './rules/score.ts';
